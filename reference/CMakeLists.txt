add_library(rulefuzz_cases INTERFACE)
add_library(rulefuzz::cases ALIAS rulefuzz_cases)
set_target_properties(rulefuzz_cases PROPERTIES EXPORT_NAME cases)
target_compile_features(rulefuzz_cases INTERFACE cxx_std_20)
target_include_directories(rulefuzz_cases INTERFACE $<BUILD_INTERFACE:${RULEFUZZ_INCLUDE_ROOT}>)

rulefuzz_layer(reference USES rulefuzz::cases)
