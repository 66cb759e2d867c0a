add_executable(bench_quality quality.cpp)
rulefuzz_compile_options(bench_quality)
target_link_libraries(bench_quality PRIVATE rulefuzz::jobs)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(bench_solvers solvers.cpp contest_solution.cpp)
  rulefuzz_compile_options(bench_solvers)
  target_link_libraries(bench_solvers PRIVATE rulefuzz::generators benchmark::benchmark)
  # The baseline gets every advantage.
  set_source_files_properties(contest_solution.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
endif()
