#include "common/cpp/tree/types.h"

#include <algorithm>
#include <tuple>

#include "common/cpp/limits.h"
#include "common/cpp/run/program.h"
#include "common/cpp/tree/tree.h"

namespace shmup::cpp {

Types::Types() {
  for (int type = 0; type <= static_cast<int>(Type::float64); ++type)
    numbers_.push_back(add({.sort = Sort::number, .number = static_cast<Type>(type)}));
}

TypeInfo* Types::add(TypeInfo type) {
  TypeInfo& added = all_.emplace_back(std::move(type));
  added.plain = &added;
  return &added;
}

TypeRef Types::find(TypeInfo wanted) {
  const auto parts = [](const TypeInfo& type) {
    return std::tie(type.sort, type.count, type.is_variadic, type.element, type.generic,
                    type.parameters);
  };
  auto hash = static_cast<std::size_t>(wanted.count) * 16 + static_cast<std::size_t>(wanted.sort);
  const auto mix = [&](const void* part) { hash = hash * 1009 + std::hash<const void*>{}(part); };
  mix(wanted.element);
  mix(wanted.generic);
  for (const TypeRef parameter : wanted.parameters) mix(parameter);
  for (auto [known, end] = known_.equal_range(hash); known != end; ++known) {
    if (parts(*known->second) == parts(wanted)) return known->second;
  }
  if (wanted.element != nullptr) wanted.depth = depth_around(wanted.element);
  for (const TypeRef parameter : wanted.parameters)
    wanted.depth = std::max(wanted.depth, depth_around(parameter));
  TypeInfo* const added = add(std::move(wanted));
  known_.emplace(hash, added);
  if (added->is(Sort::array) && added->element->is_const) {
    added->is_const = true;
    added->plain = around(Sort::array, added->element->plain, added->count);
  }
  return added;
}

TypeRef Types::around(Sort sort, TypeRef element, std::int64_t count) {
  // A reference to a reference is one reference.
  if (element->is_reference() && sort == Sort::rvalue_reference) return element;
  if (sort == Sort::reference) element = element->unreferenced();
  return find({.sort = sort, .element = element, .count = count});
}

TypeRef Types::constant(TypeRef type, bool wanted) {
  if (!wanted || type->is_const || type->is_reference() || type->is(Sort::function)) return type;
  if (type->is(Sort::array)) return around(Sort::array, constant(type->element), type->count);
  TypeRef& known = constants_[type];
  if (known == nullptr) {
    TypeInfo* const added = add(*type);
    added->is_const = true;
    added->plain = type;
    known = added;
  }
  return known;
}

TypeRef Types::decayed(TypeRef type) {
  if (type->is(Sort::array)) return pointer_to(type->element);
  return type->is(Sort::function) ? pointer_to(type) : type->plain;
}

int depth_around(TypeRef inner) {
  const int depth = 1 + (inner->is(Sort::record) ? inner->record->depth : inner->depth);
  if (depth > max_source_nesting) refuse({}, "limit.nesting", {std::to_string(max_source_nesting)});
  return depth;
}

bool differ_only_in_const(TypeRef a, TypeRef b) {
  return a->plain == b->plain ||
         (a->sort == b->sort && (a->is(Sort::pointer) || a->is(Sort::array)) &&
          a->count == b->count && differ_only_in_const(a->element, b->element));
}

bool is_complete(TypeRef type) {
  if (type->is(Sort::array)) return type->count != unknown_count && is_complete(type->element);
  if (type->is(Sort::record)) return type->record->is_complete;
  return !type->is(Sort::nothing) && !type->is(Sort::function) && type->sort < Sort::placeholder;
}

bool has_placeholder(TypeRef type) {
  if (type->is(Sort::placeholder) || type->is(Sort::pattern) || type->count < unknown_count)
    return true;
  return type->element != nullptr && has_placeholder(type->element);
}

// Anything too large for memory counts as just too large, so that no product overflows.
std::int64_t cells_in(TypeRef type) {
  switch (type->sort) {
    case Sort::nothing:
    case Sort::function:
      return 0;
    case Sort::pointer:
    case Sort::null:
      return 2;
    case Sort::array: {
      constexpr auto too_many = static_cast<std::int64_t>(max_memory_cells);
      return std::min(std::clamp<std::int64_t>(type->count, 1, too_many) * cells_in(type->element),
                      too_many);
    }
    case Sort::record:
      return std::max<std::int64_t>(type->record->cells, 1);
    case Sort::list:
      return list_cells;
    case Sort::callable:
      return callable_cells;
    default:
      return 1;
  }
}

bool owns_memory(TypeRef type) {
  if (type->is(Sort::array)) return owns_memory(type->element);
  return type->is(Sort::record) ? type->record->owns_memory
                                : type->is(Sort::list) || type->is(Sort::callable);
}

bool is_library_type(TypeRef type, std::string_view name) {
  return type->is(Sort::record) && type->record->is_library && type->record->name == name;
}

bool is_vector_of_bool(TypeRef type) {
  return is_library_type(type, "vector") &&
         type->record->template_arguments[0]->is_number(Type::boolean);
}

TypeRef base_of(TypeRef type) {
  const Record* const record = type->record;
  const bool has_one = record != nullptr && record->is_library && !record->fields.empty() &&
                       record->fields[0]->name == "__base";
  return has_one ? record->fields[0]->type : nullptr;
}

bool inherits(TypeRef type, TypeRef base) {
  return base_of(type) == base->plain;
}

bool is_stream(TypeRef type) {
  return is_library_type(type, "ostream") || base_of(type) != nullptr;
}

TypeRef without_ranks(TypeRef type) {
  while (type->is(Sort::array)) type = type->element;
  return type;
}

namespace {

// Types can be made to double with each alias, so `room` bounds the work.
void append_spelling(std::string& text, TypeRef type, std::size_t room) {
  const auto append_all = [&](const TypeList& types, const char* opener, const char* closer) {
    text += opener;
    for (const TypeRef& listed : types) {
      if (&listed != types.data()) text += ", ";
      append_spelling(text, listed, room);
    }
    text += closer;
  };
  if (text.size() > room) return;
  if (type->is_iterator()) {
    text += type->count == string_iterator ? "std::string"
            : type->count == span_iterator ? "std::span"
                                           : "std::vector";
    if (type->count != string_iterator) append_all({type->element->plain}, "<", ">");
    text += type->element->is_const ? "::const_iterator" : "::iterator";
    return;
  }
  if (type->is_const && !type->is(Sort::pointer) && !type->is(Sort::array)) text += "const ";
  if (type->element != nullptr && !type->is(Sort::callable) && !type->is(Sort::array))
    append_spelling(text, type->element, room);
  switch (type->sort) {
    case Sort::nothing:
      text += "void";
      break;
    case Sort::number:
      text += type_name(type->number);
      break;
    case Sort::enumeration:
      text += type->enumeration->name;
      break;
    case Sort::pointer:
      text += type->is_const ? "* const" : "*";
      break;
    case Sort::null:
      text += "nullptr";
      break;
    case Sort::array:
    case Sort::list: {
      std::string sizes = type->is(Sort::list) ? "[]" : "";
      for (; type->is(Sort::array); type = type->element)
        sizes += "[" + (type->count < 0 ? "" : std::to_string(type->count)) + "]";
      if (!type->is(Sort::list)) append_spelling(text, type, room);
      text += sizes;
      break;
    }
    case Sort::record:
      if (is_library_type(type, "__amount")) {
        constexpr const char* makers[] = {"std::setw(…)", "std::setprecision(…)",
                                          "std::setfill(…)"};
        text += makers[type->record->template_arguments[0]->count % 3];
        break;
      }
      if (is_library_type(type, "__backwards") || is_library_type(type, "__bit")) {
        text += type->record->generic != nullptr ? "std::reverse_iterator"
                                                 : "std::vector<bool>::reference";
        break;
      }
      text += (type->record->is_library ? "std::" : "") + type->record->name;
      if (type->record->generic != nullptr) append_all(type->record->template_arguments, "<", ">");
      break;
    case Sort::callable:
      append_all({type->element}, "std::function<", ">");
      break;
    case Sort::function:
      append_all(type->parameters, "(", ")");
      break;
    case Sort::reference:
    case Sort::rvalue_reference:
      text += type->is(Sort::reference) ? "&" : "&&";
      break;
    case Sort::count:
      text += std::to_string(type->count);
      break;
    default:
      text += type->is(Sort::unresolved) ? "{…}" : "auto";
  }
}

}  // namespace

std::string spelling_of(TypeRef type) {
  constexpr std::size_t room = 200;
  std::string text;
  append_spelling(text, type, room);
  return text;
}

}  // namespace shmup::cpp
