# Fails the build if a layer includes a header of one that it does not link. It runs in the layer's build folder.
include(${CMAKE_CURRENT_BINARY_DIR}/layer.cmake)

foreach(file ${FILES})
  file(STRINGS ${file} lines REGEX "^ *# *include *(\"|<(rulefuzz|reference|optimized|generators|tools)/)")
  foreach(line ${lines})
    string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
    string(FIND "${ALLOWED};" "/${header};" place)
    if(place EQUAL -1)
      message(FATAL_ERROR "${file} includes ${header}, but the layer ${LAYER} does not link the layer that holds it")
    endif()
  endforeach()
endforeach()
file(TOUCH includes.checked)
