#pragma once

#include "app/job/pass.h"

namespace hansift {

enum class PinyinStyle { Marks, Numbers, Plain, Zhuyin };

struct PinyinOptions {
    PinyinStyle style = PinyinStyle::Marks;
    bool spoken = false; ///< With the tone changes of 一 and 不.

    friend bool operator==(const PinyinOptions&, const PinyinOptions&) = default;
};

/// A syllable with its tone.
enum class Sound : u32 { None };

/// A Han character of a passage, and how it is read there.
struct ReadCharacter {
    u32 start; ///< In the passage's content.
    Sound sound;
    u8 length;
    bool startsWord;
    bool isCapital; ///< It starts a name.

    u32 end() const { return start + length; }
};

/// Reads matched text aloud. What a job's lists leave open, the built-in dictionary settles, whether or not it is among
/// them. Immutable, so any thread may use it.
class Pronouncer {
public:
    /// For passages that were matched with `lexicon` in `mode`. Throws a Failure without the built-in dictionary.
    Pronouncer(std::shared_ptr<const Lexicon> lexicon, Mode mode, const PinyinOptions& options = {});
    ~Pronouncer();

    /// Every Han character of the content, in order.
    std::vector<ReadCharacter> read(const Passage& passage) const;

    /// In the chosen style and in small letters. Empty for Sound::None, which a character without a reading has.
    std::string_view spell(Sound sound) const;
    /// As running text: Xī'ān, ménkǒur, Běijīng Dàxué.
    std::string join(std::span<const ReadCharacter> characters) const;

private:
    struct Parts;
    std::unique_ptr<const Parts> m_parts;
};

} // namespace hansift
