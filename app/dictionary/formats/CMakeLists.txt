target_sources(hansift_app PRIVATE
    entries.cpp source.cpp
    # Tables
    column_guess.cpp column_names.cpp table.cpp totals.cpp
    # Formats
    anki.cpp cedict.cpp delimited.cpp jieba.cpp opencc.cpp own_export.cpp own_list.cpp pinyin_data.cpp plain_list.cpp
    pleco.cpp rime.cpp scel.cpp spaced.cpp xlsx.cpp)
