# Run by shmup_embed at build time. String literals compile far faster than arrays of numbers.

# Without its generated figures and listings, which are half of it, and which the app never shows.
function(read_lesson_as_hex result path)
  file(READ "${path}" text)
  string(ASCII 1 end)
  string(REPLACE "<!-- /generated -->" "${end}" text "${text}")
  string(REGEX REPLACE "<!-- generated -->[^${end}]*${end}" "" text "${text}")
  string(HEX "${text}" hex)
  set(${result} "${hex}" PARENT_SCOPE)
endfunction()

file(STRINGS "${LIST}" entries ENCODING UTF-8)
file(WRITE "${OUTPUT}" "#include \"common/embedded/files.h\"\nnamespace shmup::embedded {\n"
     "std::span<const File> ${FUNCTION}() {\nstatic constexpr File files[] = {\n")
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${entry}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  if(name MATCHES "^(docs|chapters)/.*\\.md$")
    read_lesson_as_hex(hex "${path}")
  else()
    file(READ "${path}" hex HEX)
  endif()
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  # Each match is slow, so it takes eight bytes. The padding lies past the size.
  math(EXPR spare "(16 - ${digits} % 16) % 16")
  string(REPEAT 0 ${spare} padding)
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)"
         [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] escaped "${hex}${padding}")
  file(APPEND "${OUTPUT}" "{\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nreturn files;\n}\n}\n")
