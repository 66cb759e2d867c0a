add_library(rulefuzz_cases INTERFACE)
add_library(rulefuzz::cases ALIAS rulefuzz_cases)
set_target_properties(rulefuzz_cases PROPERTIES EXPORT_NAME cases
  RULEFUZZ_FILES ${CMAKE_CURRENT_SOURCE_DIR}/include/rulefuzz/reference/cases.hpp)
target_compile_features(rulefuzz_cases INTERFACE cxx_std_20)
target_include_directories(rulefuzz_cases INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

rulefuzz_layer(reference HOT USES rulefuzz::cases)
