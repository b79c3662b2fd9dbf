target_sources(hansift_app PRIVATE alignment.cpp draft.cpp own_readings.cpp pinyin_table.cpp pinyin_text.cpp pronouncer.cpp
               ruby_page.cpp reading_counts.cpp senses.cpp syllabary.cpp syllables.cpp
               tone_changes.cpp zhuyin.cpp)
