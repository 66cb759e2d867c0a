find_package(spdlog REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
find_path(RULEFUZZ_TOML_HEADERS toml++/toml.h REQUIRED)

# Loading a shared library takes as long as solving 500 boards, so the small ones are linked in where they can be,
# and spdlog, fmt and toml++ are used as headers, each in one file.
foreach(library minizip z md seccomp unistring pugixml yaml-cpp gmp cmark gumbo csv)
  find_library(RULEFUZZ_LIBRARY_${library} NAMES lib${library}.a ${library} REQUIRED)
endforeach()

# The COLD layers share these, compiled once.
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
add_library(rulefuzz_standard_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/standard_headers.cpp)
rulefuzz_compile_options(rulefuzz_standard_headers)
rulefuzz_compile_cold(rulefuzz_standard_headers)
target_link_libraries(rulefuzz_standard_headers PRIVATE fmt::fmt Threads::Threads)
target_precompile_headers(rulefuzz_standard_headers PRIVATE <algorithm> <atomic> <chrono> <cmath> <condition_variable>
  <deque> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <sstream> <thread>
  <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>)

add_subdirectory(judge/inside)
foreach(layer support judge mutants report spec inputs referee search locate formats check suites fuzz games cli)
  add_subdirectory(${layer})
endforeach()
