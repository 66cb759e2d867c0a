find_package(GTest QUIET)
if(NOT GTest_FOUND)
  # GoogleTest is needed only here. Installing it later makes CMake run again, through this glob.
  file(GLOB _ CONFIGURE_DEPENDS /usr/include/gmock/gmock.h)
  return()
endif()
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp common/*.cpp)
add_executable(rulefuzz_tests EXCLUDE_FROM_ALL ${sources} ../tools/inputs/inside/pattern.cpp)
rulefuzz_compile_options(rulefuzz_tests)
target_compile_options(rulefuzz_tests PRIVATE -Og)
# One batch for each core of a small machine. One has the tests that instantiate the library's templates.
file(GLOB library_tests engine/*.cpp generators/*.cpp library/*.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP program)
set_source_files_properties(${library_tests} PROPERTIES UNITY_GROUP library)
set_target_properties(rulefuzz_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_definitions(rulefuzz_tests PRIVATE RULEFUZZ_PROGRAM="$<TARGET_FILE:rulefuzz>"
  RULEFUZZ_SOURCE="${PROJECT_SOURCE_DIR}" RULEFUZZ_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
target_link_libraries(rulefuzz_tests PRIVATE rulefuzz::cli GTest::gmock)
add_dependencies(rulefuzz_tests rulefuzz)
gtest_discover_tests(rulefuzz_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(rulefuzz_guided_tests EXCLUDE_FROM_ALL guided/guided.cpp)
rulefuzz_compile_options(rulefuzz_guided_tests)
target_compile_options(rulefuzz_guided_tests PRIVATE -Og)
target_link_libraries(rulefuzz_guided_tests PRIVATE rulefuzz::guided GTest::gmock_main)
add_dependencies(rulefuzz_tests rulefuzz_guided_tests)
gtest_discover_tests(rulefuzz_guided_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
