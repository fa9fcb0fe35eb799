# Run by shmup_embed at build time. String literals compile far faster than arrays of numbers.
file(STRINGS "${LIST}" entries ENCODING UTF-8)
file(WRITE "${OUTPUT}" "#include \"common/embedded/files.h\"\nnamespace shmup::embedded {\n"
     "std::span<const File> ${FUNCTION}() {\nstatic constexpr File files[] = {\n")
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${entry}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND "${OUTPUT}" "{\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nreturn files;\n}\n}\n")
