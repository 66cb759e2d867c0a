# One target for each layer. A public header lies in its layer's include/ folder, and is included as it is installed:
# "rulefuzz/engine/gtest.hpp". Every other header is included by its path in the checkout: "tools/judge/cell.hpp".

# Structs are often initialized by their first few members, so that one warning is off.
function(rulefuzz_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${RULEFUZZ_WERROR}>:-Werror>)
  # By default GCC stops to collect its garbage from 128 MiB on, which a whole layer soon passes.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-pipe --param=ggc-min-heapsize=600000>)
  if(RULEFUZZ_SANITIZE AND NOT "PLAIN" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

# A target's files are compiled as one, as most of the time goes into the templates that they share. So the names that
# are local to a file must differ within a layer, unless it is built APART.
function(rulefuzz_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Code with no hot loop is optimized less, so that it builds sooner.
function(rulefuzz_compile_cold target)
  # The second flag keeps the code that runs at start-up together, so that fewer pages are read in.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og> $<$<CXX_COMPILER_ID:GNU>:-freorder-functions>)
endfunction()

# rulefuzz_layer(name [COLD [EXCEPT hot files...]] [APART] [FOLDERS subfolders...] USES public... HIDES private...) makes
# rulefuzz::name of this folder's sources.
function(rulefuzz_layer name)
  cmake_parse_arguments(LAYER "COLD;APART" "" "EXCEPT;FOLDERS;USES;HIDES" ${ARGN})
  set(patterns "")
  foreach(folder . include/rulefuzz/* ${LAYER_FOLDERS})
    cmake_path(SET pattern NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.?pp)
    list(APPEND patterns ${pattern})
  endforeach()
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set(sources ${files})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|\\.hpp$")
  foreach(hot ${LAYER_EXCEPT})
    cmake_path(ABSOLUTE_PATH hot NORMALIZE)
    list(REMOVE_ITEM sources ${hot})
  endforeach()
  set(target rulefuzz_${name})
  add_library(${target} STATIC ${sources})
  add_library(rulefuzz::${name} ALIAS ${target})
  target_link_libraries(${target} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_HIDES})
  rulefuzz_compile_options(${target})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
  if(NOT LAYER_APART)
    rulefuzz_compile_together(${target})
  endif()
  if(LAYER_COLD)
    rulefuzz_compile_cold(${target})
    target_precompile_headers(${target} REUSE_FROM rulefuzz_standard_headers)
  endif()
  if(LAYER_EXCEPT)
    add_library(${target}_hot OBJECT ${LAYER_EXCEPT})
    target_link_libraries(${target}_hot PRIVATE ${LAYER_USES} ${LAYER_HIDES})
    rulefuzz_compile_options(${target}_hot)
    rulefuzz_compile_together(${target}_hot)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_hot>)
  endif()

  # The headers that the layer may include: its own, and those of the layers that it links.
  file(GLOB allowed inside/*.hpp)
  list(APPEND allowed ${files})
  list(FILTER LAYER_USES INCLUDE REGEX "^rulefuzz::")
  foreach(used ${LAYER_USES})
    get_target_property(theirs ${used} RULEFUZZ_FILES)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} RULEFUZZ_FILES "${allowed}")
  file(CONFIGURE OUTPUT layer.cmake CONTENT "set(LAYER ${name})\nset(FILES \"${files}\")\nset(ALLOWED \"${allowed}\")\n")
  add_custom_command(OUTPUT includes.checked DEPENDS ${files} ${CMAKE_CURRENT_BINARY_DIR}/layer.cmake
    COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  add_custom_target(${target}_includes DEPENDS includes.checked)
  add_dependencies(${target} ${target}_includes)
endfunction()

# rulefuzz_embed(name namespace files...) defines the layer's own embedded(). A source is named by its path in the
# checkout, and what was built by its file name. The empty name gives a list of all.
function(rulefuzz_embed name namespace)
  set(assembly "")
  set(table "")
  set(keys "")
  foreach(path ${ARGN})
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${path} is_built)
    if(is_built)
      cmake_path(GET path FILENAME key)
    else()
      file(RELATIVE_PATH key ${PROJECT_SOURCE_DIR} ${path})
    endif()
    string(APPEND keys "${key}\\n")
    string(MAKE_C_IDENTIFIER rulefuzz_${name}_${key} symbol)
    string(APPEND assembly "EMBED(${symbol}, \"${path}\")\n")
    string(APPEND table "  if (name == \"${key}\") return {${symbol}, ${symbol}_end};\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in embedded.cpp @ONLY)
  target_sources(rulefuzz_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES OBJECT_DEPENDS "${ARGN}"
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
