target_sources(hansift_app PRIVATE
    cedict.cpp column_guess.cpp column_names.cpp delimited.cpp entries.cpp jieba.cpp own_list.cpp
    plain_list.cpp source.cpp table.cpp)
