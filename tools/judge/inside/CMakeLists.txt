# These run beside or within submissions, so they are never sanitized and use the C library alone.
set(RULEFUZZ_KIT ${PROJECT_BINARY_DIR}/kit CACHE INTERNAL "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${RULEFUZZ_KIT})

add_executable(warden warden.cpp)
target_link_options(warden PRIVATE -static -s)
add_library(fork_server OBJECT fork_server.cpp)
add_library(local_files OBJECT local_files.cpp)
add_library(coverage OBJECT coverage.cpp)
add_library(variants OBJECT variants.cpp)
add_library(function_io OBJECT function_io.cpp)

foreach(target warden fork_server local_files coverage variants function_io)
  rulefuzz_compile_options(${target} PLAIN)
  target_compile_options(${target} PRIVATE -Os -g0 -fPIC -fno-exceptions -fno-rtti -fno-lto)
endforeach()
foreach(target coverage variants function_io)
  target_compile_options(${target} PRIVATE -O2)  # They run for every block or value.
endforeach()
foreach(target fork_server local_files coverage variants function_io)
  add_custom_command(OUTPUT ${RULEFUZZ_KIT}/${target}.o DEPENDS ${target} $<TARGET_OBJECTS:${target}>
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${target}> ${RULEFUZZ_KIT}/${target}.o)
endforeach()
add_custom_target(rulefuzz_kit DEPENDS warden ${RULEFUZZ_KIT}/fork_server.o ${RULEFUZZ_KIT}/local_files.o
  ${RULEFUZZ_KIT}/coverage.o ${RULEFUZZ_KIT}/variants.o ${RULEFUZZ_KIT}/function_io.o)


