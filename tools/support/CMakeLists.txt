rulefuzz_layer(support USES rulefuzz::engine rulefuzz::reference fmt::fmt
  HIDES spdlog::spdlog_header_only ${RULEFUZZ_LIBRARY_minizip} ${RULEFUZZ_LIBRARY_z} ${RULEFUZZ_LIBRARY_md})
target_include_directories(rulefuzz_support SYSTEM PRIVATE ${RULEFUZZ_TOML_HEADERS})
set_source_files_properties(log.cpp settings.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)

file(GLOB texts RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ../judge/inside/*.py ../judge/inside/*.js ../judge/inside/*.java ../judge/inside/*.kt ../judge/inside/*.h
  ../judge/inside/impl_worker.cpp ../judge/languages.toml ../report/page/* ../report/korean.tsv ../formats/inside/* ../cli/starter/*
  ../described/description.hpp ../described/expression* ../described/lexer.* ../described/parser.cpp
  ../described/reader.* ../../reference/text_reader.* ../../examples/*/right.cpp)
set(entries "")
foreach(text ${texts})
  list(APPEND entries ${text}=${PROJECT_SOURCE_DIR}/${text})
endforeach()
foreach(built warden fork_server.o local_files.o)
  list(APPEND entries ${built}=${RULEFUZZ_KIT}/${built})
endforeach()
rulefuzz_embed(rulefuzz_support ${entries})
add_dependencies(rulefuzz_support rulefuzz_kit)
