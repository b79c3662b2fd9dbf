target_sources(hansift_app PRIVATE
    # Strings and failures
    files.cpp strings.cpp
    # Bytes, packings and encodings
    byte_stream.cpp decoder.cpp encoding.cpp file_kinds.cpp file_source.cpp input.cpp packings.cpp zip_archive.cpp
    # Documents
    anchors.cpp extraction_cache.cpp source_map.cpp text_builder.cpp text_file.cpp text_format.cpp text_reader.cpp)

# GLOBAL, as the programs that link hansift_app are in other folders.
find_package(simdjson REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_package(LibLZMA REQUIRED GLOBAL)
find_package(libzip REQUIRED GLOBAL)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet/uchardet.h REQUIRED)
target_include_directories(hansift_app SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR} ${UCHARDET_INCLUDE_DIR})
target_link_libraries(hansift_app PRIVATE
    simdjson::simdjson ZLIB::ZLIB LibLZMA::LibLZMA libzip::zip ${ZSTD_LIBRARY} ${UCHARDET_LIBRARY})

add_subdirectory(formats)
