target_sources(hansift_app PRIVATE docx.cpp epub.cpp html.cpp subtitles.cpp xml.cpp)

find_package(LibXml2 REQUIRED GLOBAL)
target_link_libraries(hansift_app PRIVATE LibXml2::LibXml2)
