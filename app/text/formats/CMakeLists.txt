target_sources(hansift_app PRIVATE ass.cpp cues.cpp docx.cpp epub.cpp html.cpp html_parser.cpp srt.cpp xml.cpp)

find_package(LibXml2 REQUIRED GLOBAL)
target_link_libraries(hansift_app PRIVATE LibXml2::LibXml2)
