target_sources(hansift_app PRIVATE
    entries.cpp format_choice.cpp list_text.cpp notation.cpp
    # Formats
    anki.cpp cedict.cpp delimited.cpp facts.cpp groups.cpp liwc.cpp nested.cpp opencc.cpp own_export.cpp
    own_list.cpp pinyin_data.cpp plain_list.cpp pleco.cpp rime.cpp scel.cpp sheets.cpp spaced.cpp
    # From rows of cells to entries
    grid/category_columns.cpp grid/cell_kinds.cpp grid/column_names.cpp grid/column_roles.cpp grid/grid.cpp
    grid/header.cpp grid/row_converter.cpp grid/sections.cpp grid/totals.cpp)
