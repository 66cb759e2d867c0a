rulefuzz_layer(support USES rulefuzz::engine rulefuzz::reference fmt::fmt
  HIDES spdlog::spdlog_header_only nlohmann_json::nlohmann_json ${RULEFUZZ_LIBRARY_minizip} ${RULEFUZZ_LIBRARY_z} ${RULEFUZZ_LIBRARY_md}
    ${RULEFUZZ_LIBRARY_unistring})
target_include_directories(rulefuzz_support SYSTEM PRIVATE ${RULEFUZZ_TOML_HEADERS})
set_source_files_properties(log.cpp settings.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
