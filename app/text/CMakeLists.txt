target_sources(hansift_app PRIVATE
    byte_stream.cpp decoder.cpp encoding.cpp file_source.cpp files.cpp gzip_source.cpp input.cpp
    strings.cpp text_file.cpp text_reader.cpp zip_archive.cpp)

# GLOBAL, as the programs that link hansift_app are in other folders.
find_package(simdjson REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_package(libzip REQUIRED GLOBAL)
target_link_libraries(hansift_app PRIVATE simdjson::simdjson ZLIB::ZLIB libzip::zip)

add_subdirectory(formats)
