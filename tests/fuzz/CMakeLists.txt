if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "HANSIFT_FUZZ needs clang 16 or newer")
endif()
find_package(ICU REQUIRED COMPONENTS uc i18n)

# The readers are compiled again with coverage, so that nothing else has to be built.
get_target_property(sources hansift_app SOURCES)
list(FILTER sources INCLUDE REGEX "/app/(text/|dictionary/(formats/|dictionary_file|word_list)|pinyin/syllables)")
add_executable(readers_fuzzer readers_fuzzer.cpp ../app/text/packing.cpp ../support/scratch_folder.cpp
    ../../app/system/system_linux.cpp ${sources})
target_link_libraries(readers_fuzzer PRIVATE
    Qt6::Core ICU::i18n ICU::uc LibXml2::LibXml2 libzip::zip simdjson::simdjson ZLIB::ZLIB
    LibLZMA::LibLZMA ${ZSTD_LIBRARY} ${UCHARDET_LIBRARY})
target_precompile_headers(readers_fuzzer PRIVATE <QCoreApplication> <QFile> <algorithm> <functional>)

get_target_property(sources hansift_core SOURCES)
list(TRANSFORM sources PREPEND ../../core/)
find_package(hwy REQUIRED)
add_executable(scanner_fuzzer scanner_fuzzer.cpp ../support/reference.cpp ../../app/dictionary/character_rules.cpp ${sources})
target_include_directories(scanner_fuzzer PRIVATE ${PROJECT_BINARY_DIR}/app/dictionary)
target_link_libraries(scanner_fuzzer PRIVATE Qt6::Core ICU::uc hwy::hwy)

foreach(fuzzer readers_fuzzer scanner_fuzzer)
    target_compile_definitions(${fuzzer} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -O1 -g1)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
