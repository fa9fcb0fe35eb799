# cmake -DOUTPUT=<file> -P BoldText.cmake <file>...: writes all that may be shown in bold. That is
# the strings, and a lesson's headings, emphasis and drawn words.
file(WRITE "${OUTPUT}" "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 4 ${last})
  set(path "${CMAKE_ARGV${index}}")
  file(READ "${path}" text)
  if(path MATCHES "\\.md$")
    string(REGEX MATCHALL "\n#[^\n]+|\nwords:[^\n]+|\\*+[^*\n]+\\*+" text "\n${text}")
  endif()
  file(APPEND "${OUTPUT}" "${text}")
endforeach()
