target_sources(hansift_app PRIVATE alignment.cpp draft.cpp own_readings.cpp pinyin_table.cpp pinyin_text.cpp pronouncer.cpp
               ruby_page.cpp syllabary.cpp syllables.cpp
               tone_changes.cpp zhuyin.cpp)
