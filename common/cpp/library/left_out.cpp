// The names that GCC 12's library declares in C++20, by the everyday headers that bring them.
#include "common/cpp/library/left_out.h"

#include <algorithm>
#include <span>

namespace shmup::cpp {
namespace {

struct NameGroup {
  std::string_view headers;  // none for those of rarer headers
  std::string_view names;
};

constexpr NameGroup names_of_c[] = {
    {" algorithm cmath cstdio cstdlib cstring ctime functional iomanip iostream optional span "
     "sstream string ",
     " size_t "},
    {" algorithm cmath cstdlib ctime functional iomanip iostream sstream string ",
     " clock_t time_t "},
    {" algorithm cmath cstdlib functional iomanip iostream sstream string ",
     " abort abs aligned_alloc at_quick_exit atexit atof atoi atol atoll bsearch calloc div div_t "
     "exit free getenv int16_t int32_t int64_t int8_t labs ldiv ldiv_t llabs lldiv lldiv_t "
     "malloc mblen mbstowcs mbtowc qsort quick_exit rand realloc srand strtod strtof strtol "
     "strtold strtoll strtoul strtoull system wcstombs wctomb "},
    {" cstdio iomanip iostream sstream string ",
     " FILE clearerr fclose feof ferror fflush fgetc fgetpos fgets fopen fpos_t fprintf fputc "
     "fputs fread freopen fscanf fseek fsetpos ftell fwrite getc getchar getline perror printf "
     "putc putchar puts remove rename rewind scanf setbuf setvbuf snprintf sprintf sscanf "
     "tmpfile tmpnam ungetc va_list vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf "},
    {" iomanip iostream optional span sstream ", " max_align_t ptrdiff_t "},
    {" ctime iomanip iostream sstream string ", " "},
    {" iomanip iostream sstream string ",
     " btowc fgetwc fgetws fputwc fputws fwide fwprintf fwscanf getwc getwchar int_fast16_t "
     "int_fast32_t int_fast64_t int_fast8_t int_least16_t int_least32_t int_least64_t "
     "int_least8_t intmax_t intptr_t isalnum isalpha isblank iscntrl isdigit isgraph islower "
     "isprint ispunct isspace isupper isxdigit localeconv mbrlen mbrtowc mbsinit mbsrtowcs "
     "mbstate_t putwc putwchar setlocale swprintf swscanf tolower toupper uint16_t uint32_t "
     "uint64_t uint8_t uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t "
     "uint_least32_t uint_least64_t uint_least8_t uintmax_t uintptr_t ungetwc vfwprintf vfwscanf "
     "vswprintf vswscanf vwprintf vwscanf wcrtomb wcscat wcschr wcscmp wcscoll wcscpy wcscspn "
     "wcsftime wcslen wcsncat wcsncmp wcsncpy wcspbrk wcsrchr wcsrtombs wcsspn wcsstr wcstod "
     "wcstof wcstok wcstol wcstold wcstoll wcstoul wcstoull wcsxfrm wctob wint_t wmemchr wmemcmp "
     "wmemcpy wmemmove wmemset wprintf wscanf "},
    {" ctime iomanip iostream sstream ",
     " asctime clock ctime difftime gmtime localtime mktime strftime time timespec_get "},
    {" iomanip iostream sstream ",
     " iswalnum iswalpha iswblank iswcntrl iswctype iswdigit iswgraph iswlower iswprint iswpunct "
     "iswspace iswupper iswxdigit towctrans towlower towupper wctrans wctrans_t wctype wctype_t "},
    {" cstring ",
     " memchr memcmp memcpy memmove memset strcat strchr strcmp strcoll strcpy strcspn strerror "
     "strlen strncat strncmp strncpy strpbrk strrchr strspn strstr strtok strxfrm "},
    {" cmath ",
     " acos acosh acoshf acoshl asin asinh asinhf asinhl atan atan2 atanh atanhf atanhl cbrt "
     "cbrtf cbrtl ceil copysign copysignf copysignl cos cosh double_t erf erfc erfcf erfcl erff "
     "erfl exp exp2 exp2f exp2l expm1 expm1f expm1l fabs fdim fdimf fdiml float_t floor fma fmaf "
     "fmal fmax fmaxf fmaxl fmin fminf fminl fmod frexp hypot hypotf hypotl ilogb ilogbf ilogbl "
     "ldexp lgamma lgammaf lgammal llrint llrintf llrintl llround llroundf llroundl log log10 "
     "log1p log1pf log1pl log2 log2f log2l logb logbf logbl lrint lrintf lrintl lround lroundf "
     "lroundl modf nan nanf nanl nearbyint nearbyintf nearbyintl nextafter nextafterf nextafterl "
     "nexttoward nexttowardf nexttowardl pow remainder remainderf remainderl remquo remquof "
     "remquol rint rintf rintl round roundf roundl scalbln scalblnf scalblnl scalbn scalbnf "
     "scalbnl sin sinh sqrt tan tanh tgamma tgammaf tgammal trunc truncf truncl "},
    {"",
     " c16rtomb c32rtomb c8rtomb feclearexcept fegetenv fegetexceptflag fegetround feholdexcept "
     "fenv_t feraiseexcept fesetenv fesetexceptflag fesetround fetestexcept feupdateenv "
     "fexcept_t imaxabs imaxdiv imaxdiv_t jmp_buf longjmp mbrtoc16 mbrtoc32 mbrtoc8 raise "
     "sig_atomic_t signal strtoimax strtoumax wcstoimax wcstoumax "}};

constexpr NameGroup names_of_std[] = {
    {" algorithm array cmath functional iomanip iostream numeric optional span sstream string "
     "utility vector ",
     " add_const add_const_t add_cv add_cv_t add_lvalue_reference add_lvalue_reference_t "
     "add_pointer add_pointer_t add_rvalue_reference add_rvalue_reference_t add_volatile "
     "add_volatile_t addressof aligned_storage aligned_storage_t aligned_union aligned_union_t "
     "alignment_of alignment_of_v assignable_from basic_common_reference bool_constant "
     "common_reference common_reference_t common_reference_with common_type common_type_t "
     "common_with conditional conditional_t conjunction conjunction_v constructible_from "
     "convertible_to copy_constructible copyable decay decay_t declval default_initializable "
     "derived_from destructible disjunction disjunction_v enable_if enable_if_t "
     "equality_comparable equality_comparable_with equivalence_relation extent extent_v "
     "false_type floating_point forward has_unique_object_representations "
     "has_unique_object_representations_v has_virtual_destructor has_virtual_destructor_v "
     "integral integral_constant invocable invoke_result invoke_result_t is_abstract "
     "is_abstract_v is_aggregate is_aggregate_v is_arithmetic is_arithmetic_v is_array "
     "is_array_v is_assignable is_assignable_v is_base_of is_base_of_v is_bounded_array "
     "is_bounded_array_v is_class is_class_v is_compound is_compound_v is_const is_const_v "
     "is_constant_evaluated is_constructible is_constructible_v is_convertible is_convertible_v "
     "is_copy_assignable is_copy_assignable_v is_copy_constructible is_copy_constructible_v "
     "is_default_constructible is_default_constructible_v is_destructible is_destructible_v "
     "is_empty is_empty_v is_enum is_enum_v is_final is_final_v is_floating_point "
     "is_floating_point_v is_function is_function_v is_fundamental is_fundamental_v is_integral "
     "is_integral_v is_invocable is_invocable_r is_invocable_r_v is_invocable_v is_literal_type "
     "is_literal_type_v is_lvalue_reference is_lvalue_reference_v is_member_function_pointer "
     "is_member_function_pointer_v is_member_object_pointer is_member_object_pointer_v "
     "is_member_pointer is_member_pointer_v is_move_assignable is_move_assignable_v "
     "is_move_constructible is_move_constructible_v is_nothrow_assignable "
     "is_nothrow_assignable_v is_nothrow_constructible is_nothrow_constructible_v "
     "is_nothrow_convertible is_nothrow_convertible_v is_nothrow_copy_assignable "
     "is_nothrow_copy_assignable_v is_nothrow_copy_constructible is_nothrow_copy_constructible_v "
     "is_nothrow_default_constructible is_nothrow_default_constructible_v "
     "is_nothrow_destructible is_nothrow_destructible_v is_nothrow_invocable "
     "is_nothrow_invocable_r is_nothrow_invocable_r_v is_nothrow_invocable_v "
     "is_nothrow_move_assignable is_nothrow_move_assignable_v is_nothrow_move_constructible "
     "is_nothrow_move_constructible_v is_nothrow_swappable is_nothrow_swappable_v "
     "is_nothrow_swappable_with is_nothrow_swappable_with_v is_null_pointer is_null_pointer_v "
     "is_object is_object_v is_pod is_pod_v is_pointer is_pointer_v is_polymorphic "
     "is_polymorphic_v is_reference is_reference_v is_rvalue_reference is_rvalue_reference_v "
     "is_same is_same_v is_scalar is_scalar_v is_signed is_signed_v is_standard_layout "
     "is_standard_layout_v is_swappable is_swappable_v is_swappable_with is_swappable_with_v "
     "is_trivial is_trivial_v is_trivially_assignable is_trivially_assignable_v "
     "is_trivially_constructible is_trivially_constructible_v is_trivially_copy_assignable "
     "is_trivially_copy_assignable_v is_trivially_copy_constructible "
     "is_trivially_copy_constructible_v is_trivially_copyable is_trivially_copyable_v "
     "is_trivially_default_constructible is_trivially_default_constructible_v "
     "is_trivially_destructible is_trivially_destructible_v is_trivially_move_assignable "
     "is_trivially_move_assignable_v is_trivially_move_constructible "
     "is_trivially_move_constructible_v is_unbounded_array is_unbounded_array_v is_union "
     "is_union_v is_unsigned is_unsigned_v is_void is_void_v is_volatile is_volatile_v "
     "iterator_traits make_signed make_signed_t make_unsigned make_unsigned_t movable move "
     "move_constructible move_if_noexcept negation negation_v predicate rank rank_v "
     "reference_wrapper regular regular_invocable relation remove_all_extents "
     "remove_all_extents_t remove_const remove_const_t remove_cv remove_cv_t remove_cvref "
     "remove_cvref_t remove_extent remove_extent_t remove_pointer remove_pointer_t "
     "remove_reference remove_reference_t remove_volatile remove_volatile_t result_of "
     "result_of_t same_as semiregular signed_integral strict_weak_order swap swappable "
     "swappable_with totally_ordered totally_ordered_with true_type type_identity "
     "type_identity_t underlying_type underlying_type_t unsigned_integral unwrap_ref_decay "
     "unwrap_ref_decay_t unwrap_reference unwrap_reference_t void_t "},
    {" algorithm array cmath functional iomanip iostream numeric optional span sstream string "
     "vector ",
     " bidirectional_iterator bidirectional_iterator_tag contiguous_iterator "
     "contiguous_iterator_tag default_sentinel default_sentinel_t disable_sized_sentinel_for "
     "forward_iterator forward_iterator_tag identity incrementable incrementable_traits "
     "indirect_binary_predicate indirect_equivalence_relation indirect_result_t "
     "indirect_strict_weak_order indirect_unary_predicate indirectly_comparable "
     "indirectly_copyable indirectly_copyable_storable indirectly_movable "
     "indirectly_movable_storable indirectly_readable indirectly_readable_traits "
     "indirectly_regular_unary_invocable indirectly_swappable indirectly_unary_invocable "
     "indirectly_writable input_iterator input_iterator_tag input_or_output_iterator "
     "iter_common_reference_t iter_difference_t iter_reference_t iter_rvalue_reference_t "
     "iter_value_t iterator mergeable output_iterator output_iterator_tag permutable "
     "pointer_traits projected random_access_iterator random_access_iterator_tag sentinel_for "
     "sized_sentinel_for sortable to_address unreachable_sentinel unreachable_sentinel_t "
     "weakly_incrementable "},
    {" algorithm array cmath functional iomanip iostream optional span sstream string utility "
     "vector ",
     " common_comparison_category common_comparison_category_t compare_partial_order_fallback "
     "compare_strong_order_fallback compare_three_way compare_three_way_result "
     "compare_three_way_result_t compare_weak_order_fallback in_place in_place_index "
     "in_place_index_t in_place_t in_place_type in_place_type_t index_sequence "
     "index_sequence_for integer_sequence is_eq is_gt is_gteq is_lt is_lteq is_neq "
     "make_index_sequence make_integer_sequence partial_order partial_ordering strong_order "
     "strong_ordering three_way_comparable three_way_comparable_with tuple_element "
     "tuple_element_t tuple_size tuple_size_v weak_order weak_ordering "},
    {" algorithm array cmath functional iomanip iostream numeric span sstream string utility "
     "vector ",
     " byte "},
    {" algorithm array functional iomanip iostream optional span sstream string utility vector ",
     " begin end initializer_list "},
    {" algorithm array cmath functional iomanip iostream optional span sstream string vector ",
     " advance align_val_t bad_alloc bad_array_new_length construct_at destroy destroy_at "
     "destroy_n destroying_delete destroying_delete_t distance exception get_new_handler launder "
     "new_handler next nothrow nothrow_t prev set_new_handler "},
    {" algorithm array cmath functional iomanip iostream span sstream string utility vector ",
     " get make_pair pair piecewise_construct piecewise_construct_t tuple "},
    {" algorithm array cmath functional iomanip iostream span sstream string vector ",
     " back_insert_iterator back_inserter char_traits common_iterator copy copy_backward "
     "counted_iterator equal fill fill_n front_insert_iterator front_inserter insert_iterator "
     "inserter is_permutation istreambuf_iterator iter_swap lexicographical_compare "
     "lexicographical_compare_three_way lower_bound make_move_iterator make_reverse_iterator max "
     "min mismatch move_backward move_iterator move_sentinel ostreambuf_iterator "
     "reverse_iterator swap_ranges "},
    {" algorithm cmath iomanip iostream numeric span sstream string ", " numeric_limits "},
    {" array functional iomanip iostream span sstream string vector ",
     " cbegin cend crbegin crend data empty rbegin rend size ssize valarray "},
    {" functional iomanip iostream optional sstream string vector ", " hash "},
    {" functional iomanip iostream numeric sstream string vector ",
     " binary_function binary_negate bind1st bind2nd binder1st binder2nd bit_and bit_not bit_or "
     "bit_xor const_mem_fun1_ref_t const_mem_fun1_t const_mem_fun_ref_t const_mem_fun_t divides "
     "equal_to greater greater_equal less less_equal logical_and logical_not logical_or mem_fun "
     "mem_fun1_ref_t mem_fun1_t mem_fun_ref mem_fun_ref_t mem_fun_t minus modulus multiplies "
     "negate not1 not2 not_equal_to plus pointer_to_binary_function pointer_to_unary_function "
     "ptr_fun unary_function unary_negate "},
    {" functional iomanip iostream sstream string vector ",
     " allocator allocator_traits cref erase erase_if ref uses_allocator "},
    {" algorithm functional iomanip iostream sstream ", " find "},
    {" functional iomanip iostream optional sstream ", " bad_cast bad_typeid type_info "},
    {" iomanip iostream optional sstream ",
     " bad_exception current_exception exception_ptr get_terminate get_unexpected "
     "make_exception_ptr nested_exception rethrow_exception rethrow_if_nested set_terminate "
     "set_unexpected terminate terminate_handler throw_with_nested uncaught_exception "
     "uncaught_exceptions unexpected unexpected_handler "},
    {" iomanip iostream sstream string ",
     " basic_filebuf basic_fstream basic_ifstream basic_ios basic_iostream basic_istream "
     "basic_istringstream basic_ofstream basic_ostream basic_ostringstream basic_osyncstream "
     "basic_streambuf basic_string basic_string_view basic_stringbuf basic_stringstream "
     "basic_syncbuf codecvt codecvt_base codecvt_byname collate collate_byname ctype ctype_base "
     "ctype_byname filebuf fpos fstream has_facet ifstream ios ios_base iostream istream "
     "istringstream locale messages messages_base messages_byname money_base money_get money_put "
     "moneypunct moneypunct_byname num_get num_put numpunct numpunct_byname ofstream ostream "
     "ostringstream osyncstream stod stof stoi stol stold stoll stoul stoull streambuf streamoff "
     "streampos streamsize string string_view stringbuf stringstream syncbuf time_base time_get "
     "time_get_byname time_put time_put_byname to_string to_wstring u16streampos u16string "
     "u16string_view u32streampos u32string u32string_view u8streampos u8string u8string_view "
     "use_facet wfilebuf wfstream wifstream wios wiostream wistream wistringstream wofstream "
     "wostream wostringstream wosyncstream wstreambuf wstreampos wstring wstring_view wstringbuf "
     "wstringstream wsyncbuf "},
    {" iomanip iostream sstream ",
     " boolalpha dec defaultfloat domain_error emit_on_flush endl ends errc error_category "
     "error_code error_condition fixed flush flush_emit generic_category hex hexfloat internal "
     "invalid_argument io_errc iostream_category is_error_code_enum is_error_code_enum_v "
     "is_error_condition_enum is_error_condition_enum_v left length_error logic_error "
     "make_error_code make_error_condition noboolalpha noemit_on_flush noshowbase noshowpoint "
     "noshowpos noskipws nounitbuf nouppercase oct out_of_range overflow_error range_error right "
     "runtime_error scientific showbase showpoint showpos skipws system_category system_error "
     "underflow_error unitbuf uppercase ws "},
    {" array functional span ", " array to_array "},
    {" algorithm functional ",
     " adjacent_find all_of any_of binary_search clamp copy_if copy_n count count_if equal_range "
     "find_end find_first_of find_if find_if_not for_each for_each_n generate generate_n "
     "get_temporary_buffer includes inplace_merge is_heap is_heap_until is_partitioned is_sorted "
     "is_sorted_until make_heap max_element merge min_element minmax minmax_element "
     "next_permutation none_of nth_element partial_sort partial_sort_copy partition "
     "partition_copy partition_point pop_heap prev_permutation push_heap random_shuffle "
     "remove_copy remove_copy_if remove_if replace replace_copy replace_copy_if replace_if "
     "return_temporary_buffer reverse reverse_copy rotate rotate_copy sample search search_n "
     "set_difference set_intersection set_symmetric_difference set_union shuffle sort sort_heap "
     "stable_partition stable_sort transform uniform_int_distribution "
     "uniform_random_bit_generator unique unique_copy upper_bound "},
    {" functional vector ",
     " uninitialized_copy uninitialized_copy_n uninitialized_default_construct "
     "uninitialized_default_construct_n uninitialized_fill uninitialized_fill_n "
     "uninitialized_move uninitialized_move_n uninitialized_value_construct "
     "uninitialized_value_construct_n vector "},
    {" cmath numeric ",
     " denorm_absent denorm_indeterminate denorm_present float_denorm_style float_round_style "
     "round_indeterminate round_to_nearest round_toward_infinity round_toward_neg_infinity "
     "round_toward_zero "},
    {" functional ",
     " allocator_arg allocator_arg_t apply bad_function_call bind bind_front "
     "boyer_moore_horspool_searcher boyer_moore_searcher default_searcher forward_as_tuple "
     "function ignore invoke is_bind_expression is_bind_expression_v is_placeholder "
     "is_placeholder_v make_from_tuple make_tuple mem_fn not_fn tie tuple_cat unordered_map "
     "unordered_multimap uses_allocator_v "},
    {" algorithm ", " shift_left shift_right "},
    {" iostream ", " cerr cin clog cout wcerr wcin wclog wcout "},
    {" optional ", " bad_optional_access make_optional nullopt nullopt_t optional "},
    {" iomanip ",
     " get_money get_time put_money put_time quoted resetiosflags setbase setfill setiosflags "
     "setprecision setw wbuffer_convert wstring_convert "},
    {" numeric ",
     " accumulate adjacent_difference bit_cast bit_ceil bit_floor bit_width countl_one "
     "countl_zero countr_one countr_zero endian exclusive_scan gcd has_single_bit inclusive_scan "
     "inner_product iota lcm midpoint partial_sum popcount reduce rotl rotr "
     "transform_exclusive_scan transform_inclusive_scan transform_reduce "},
    {" utility ",
     " as_const cmp_equal cmp_greater cmp_greater_equal cmp_less cmp_less_equal cmp_not_equal "
     "exchange in_range "},
    {" cmath ",
     " assoc_laguerre assoc_laguerref assoc_laguerrel assoc_legendre assoc_legendref "
     "assoc_legendrel beta betaf betal comp_ellint_1 comp_ellint_1f comp_ellint_1l comp_ellint_2 "
     "comp_ellint_2f comp_ellint_2l comp_ellint_3 comp_ellint_3f comp_ellint_3l cyl_bessel_i "
     "cyl_bessel_if cyl_bessel_il cyl_bessel_j cyl_bessel_jf cyl_bessel_jl cyl_bessel_k "
     "cyl_bessel_kf cyl_bessel_kl cyl_neumann cyl_neumannf cyl_neumannl ellint_1 ellint_1f "
     "ellint_1l ellint_2 ellint_2f ellint_2l ellint_3 ellint_3f ellint_3l expint expintf expintl "
     "fpclassify hermite hermitef hermitel isfinite isgreater isgreaterequal isinf isless "
     "islessequal islessgreater isnan isnormal isunordered laguerre laguerref laguerrel legendre "
     "legendref legendrel lerp riemann_zeta riemann_zetaf riemann_zetal signbit sph_bessel "
     "sph_besself sph_bessell sph_legendre sph_legendref sph_legendrel sph_neumann sph_neumannf "
     "sph_neumannl "},
    {" span ", " as_bytes as_writable_bytes dynamic_extent span to_integer "},
    {"",
     " adopt_lock adopt_lock_t align allocate_shared allocate_shared_for_overwrite any any_cast "
     "arg assume_aligned async atomic atto auto_ptr auto_ptr_ref bad_any_cast bad_variant_access "
     "bad_weak_ptr barrier basic_regex bernoulli_distribution binary_semaphore "
     "binomial_distribution bitset call_once cauchy_distribution centi chars_format "
     "chi_squared_distribution cmatch codecvt_mode codecvt_utf16 codecvt_utf8 codecvt_utf8_utf16 "
     "complex condition_variable condition_variable_any conj const_pointer_cast consume_header "
     "coroutine_handle coroutine_traits counting_semaphore cregex_iterator cregex_token_iterator "
     "csub_match cv_status deca deci declare_no_pointers declare_reachable default_delete "
     "default_random_engine defer_lock defer_lock_t deque discard_block_engine "
     "discrete_distribution dynamic_pointer_cast enable_shared_from_this exa "
     "exponential_distribution extreme_value_distribution femto fisher_f_distribution "
     "forward_list from_chars from_chars_result future future_category future_errc future_error "
     "future_status gamma_distribution generate_canonical generate_header geometric_distribution "
     "get_deleter get_if get_pointer_safety giga gslice gslice_array hecto holds_alternative "
     "imag independent_bits_engine indirect_array istream_iterator jthread kill_dependency kilo "
     "knuth_b latch launch linear_congruential_engine list little_endian lock lock_guard "
     "lognormal_distribution make_any make_obj_using_allocator make_shared "
     "make_shared_for_overwrite make_unique make_unique_for_overwrite map mask_array "
     "match_results mega memory_order memory_order_acq_rel memory_order_acquire "
     "memory_order_consume memory_order_relaxed memory_order_release memory_order_seq_cst "
     "mersenne_twister_engine micro milli minstd_rand minstd_rand0 monostate mt19937 mt19937_64 "
     "multimap multiset mutex nano negative_binomial_distribution noop_coroutine "
     "noop_coroutine_handle noop_coroutine_promise norm normal_distribution nostopstate "
     "nostopstate_t notify_all_at_thread_exit once_flag ostream_iterator owner_less "
     "packaged_task peta pico piecewise_constant_distribution piecewise_linear_distribution "
     "pointer_safety poisson_distribution polar priority_queue proj promise queue random_device "
     "ranlux24 ranlux24_base ranlux48 ranlux48_base ratio ratio_add ratio_divide ratio_equal "
     "ratio_equal_v ratio_greater ratio_greater_equal ratio_greater_equal_v ratio_greater_v "
     "ratio_less ratio_less_equal ratio_less_equal_v ratio_less_v ratio_multiply ratio_not_equal "
     "ratio_not_equal_v ratio_subtract raw_storage_iterator real recursive_mutex "
     "recursive_timed_mutex regex regex_error regex_iterator regex_match regex_replace "
     "regex_search regex_token_iterator regex_traits reinterpret_pointer_cast "
     "scoped_allocator_adaptor scoped_lock seed_seq set shared_future shared_lock shared_mutex "
     "shared_ptr shared_timed_mutex shuffle_order_engine slice slice_array smatch "
     "sregex_iterator sregex_token_iterator ssub_match stack static_pointer_cast stop_callback "
     "stop_source stop_token student_t_distribution sub_match subtract_with_carry_engine "
     "suspend_always suspend_never tera thread timed_mutex to_chars to_chars_result try_lock "
     "try_to_lock try_to_lock_t type_index undeclare_no_pointers undeclare_reachable "
     "uniform_real_distribution uninitialized_construct_using_allocator unique_lock unique_ptr "
     "unordered_multiset unordered_set uses_allocator_construction_args variant "
     "variant_alternative variant_alternative_t variant_npos variant_size variant_size_v visit "
     "wcmatch wcregex_iterator wcregex_token_iterator wcsub_match weak_ptr weibull_distribution "
     "wregex wsmatch wsregex_iterator wsregex_token_iterator wssub_match "}};

constexpr std::string_view left_out_headers =
    " any atomic bit bitset cerrno charconv clocale compare complex concepts csetjmp csignal "
    "cstdarg cwchar errno.h exception filesystem format forward_list initializer_list locale mutex "
    "new ranges ratio regex setjmp.h signal.h stdarg.h tuple type_traits typeinfo valarray variant "
    "wchar.h ";

// Null if there is none.
const NameGroup* group_with(std::span<const NameGroup> groups, std::string_view name) {
  const auto found = std::find_if(groups.begin(), groups.end(), [name](const NameGroup& group) {
    return lists_word(group.names, name);
  });
  return found != groups.end() ? &*found : nullptr;
}

}  // namespace

bool is_left_out_name(std::string_view name, bool in_std) {
  return section_of(name) == nullptr &&
         (group_with(names_of_c, name) != nullptr ||
          (in_std && (name.starts_with("atomic_") || group_with(names_of_std, name) != nullptr)));
}

bool is_left_out_header(std::string_view header) {
  return lists_word(left_out_headers, header);
}

bool real_headers_declare(const Headers& included, std::string_view name, bool in_std) {
  const NameGroup* const group =
      in_std ? group_with(names_of_std, name) : group_with(names_of_c, name);
  return group != nullptr &&
         std::any_of(included.begin(), included.end(), [group](const std::string& header) {
           return header == whole_library || lists_word(group->headers, header);
         });
}

}  // namespace shmup::cpp
