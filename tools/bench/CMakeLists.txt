add_custom_target(benchmarks)

function(rulefuzz_benchmark name)
  cmake_parse_arguments(BENCH "" "" "USES" ${ARGN})
  add_executable(bench_${name} ${name}.cpp ${BENCH_UNPARSED_ARGUMENTS})
  rulefuzz_compile_options(bench_${name})
  target_link_libraries(bench_${name} PRIVATE ${BENCH_USES})
  add_dependencies(benchmarks bench_${name})
endfunction()

rulefuzz_benchmark(quality USES rulefuzz::suites rulefuzz::games)

rulefuzz_benchmark(challenges challenge_trees.cpp USES rulefuzz::generators)
find_package(GTest QUIET)
if(GTest_FOUND)
  rulefuzz_benchmark(isolation USES rulefuzz::generators GTest::gtest)
endif()

find_package(benchmark QUIET)
if(benchmark_FOUND)
  rulefuzz_benchmark(solvers contest_solution.cpp USES rulefuzz::generators benchmark::benchmark)
endif()
if(benchmark_FOUND AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  rulefuzz_benchmark(kernel USES rulefuzz::optimized benchmark::benchmark)
  target_include_directories(bench_kernel SYSTEM PRIVATE ${RULEFUZZ_HIGHWAY_HEADERS})
endif()
# Baselines get every advantage.
set_source_files_properties(contest_solution.cpp kernel.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
