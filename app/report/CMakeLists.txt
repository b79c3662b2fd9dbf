find_package(hwy REQUIRED)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

target_sources(hansift_app PRIVATE
    categories.cpp
    context.cpp
    count_table.cpp
    coverage_tables.cpp
    destination.cpp
    escapes.cpp
    formats/anki_writer.cpp
    formats/cell_writer.cpp
    formats/terminal_writer.cpp
    formats/text_writer.cpp
    formats/xlsx_writer.cpp
    html_report.cpp
    match_table.cpp
    pieces.cpp
    ranking.cpp
    splitter.cpp
    survey.cpp
    table_writer.cpp
    tally.cpp
    unmatched_table.cpp)
target_include_directories(hansift_app SYSTEM PRIVATE ${XLSXWRITER_INCLUDE_DIR})
target_link_libraries(hansift_app PUBLIC hwy::hwy PRIVATE ${XLSXWRITER_LIBRARY})
