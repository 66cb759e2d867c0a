# One target for each layer. Every header is included as "rulefuzz/<folder>/<name>.hpp", here as after installing.

set(RULEFUZZ_INCLUDE_ROOT ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${RULEFUZZ_INCLUDE_ROOT}/rulefuzz)

function(rulefuzz_expose_headers)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${RULEFUZZ_INCLUDE_ROOT}/rulefuzz/${folder} SYMBOLIC)
endfunction()

# Structs are often initialized by their first few members, so that one warning is off.
function(rulefuzz_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${RULEFUZZ_INCLUDE_ROOT}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${RULEFUZZ_WERROR}>:-Werror>)
  if(RULEFUZZ_SANITIZE AND NOT "PLAIN" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

# rulefuzz_layer(name [COLD] USES public... HIDES private...) makes rulefuzz::name of this folder's sources.
# A COLD layer has no hot loop, and is optimized less so that it builds sooner.
function(rulefuzz_layer name)
  cmake_parse_arguments(LAYER COLD "" "USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(rulefuzz_${name} STATIC ${sources})
  add_library(rulefuzz::${name} ALIAS rulefuzz_${name})
  set_target_properties(rulefuzz_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(rulefuzz_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_HIDES})
  rulefuzz_compile_options(rulefuzz_${name})
  if(LAYER_COLD)
    target_compile_options(rulefuzz_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  rulefuzz_expose_headers()
endfunction()

# rulefuzz_embed(target name=path...) adds the files to the table behind embedded().
function(rulefuzz_embed target)
  set(assembly "")
  set(table "")
  set(paths "")
  foreach(entry ${ARGN})
    string(REGEX MATCH "^([^=]+)=(.*)$" _ ${entry})
    string(MAKE_C_IDENTIFIER rulefuzz_file_${CMAKE_MATCH_1} symbol)
    string(APPEND assembly "EMBED(${symbol}, \"${CMAKE_MATCH_2}\")\n")
    string(APPEND table "  if (name == \"${CMAKE_MATCH_1}\") return {${symbol}, ${symbol}_end};\n")
    list(APPEND paths ${CMAKE_MATCH_2})
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in embedded.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES OBJECT_DEPENDS "${paths}")
endfunction()
