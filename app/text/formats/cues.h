#pragma once

// What the formats of subtitles share. A cue is one piece of text with the time for which it is on the screen.

#include "app/text/text_builder.h"

#include <chrono>
#include <map>

namespace hansift::formats {

/// Reads 01:02:03,456, with a comma or a full stop, and perhaps without hours or with fewer decimals.
std::optional<std::chrono::milliseconds> parseTime(std::string_view text);

/// Writes the spoken text of a subtitle file, with a line for each of the file's lines.
///
/// Words that stay on the screen through several cues are written once. That is how a line is drawn in layers, moved
/// frame by frame, or rolled upwards under the next one. Words that are said again are written again.
class CueWriter {
public:
    explicit CueWriter(TextBuilder& out) : m_out(out) {}

    /// Starts a cue on the current line.
    void startCue(std::chrono::milliseconds start, std::chrono::milliseconds end);
    /// Adds to the current line, as TextBuilder::append() does.
    void append(std::string_view text, std::string_view source = {});
    void endLine(bool isLastOfCue = true);
    /// In a file whose cues are in order, forgets those that have ended before `time`, if all have.
    void forgetBefore(std::chrono::milliseconds time);

private:
    /// A line of a cue, and where and when it is shown.
    struct Showing {
        u64 cue = 0;
        std::chrono::milliseconds start{};
        std::chrono::milliseconds end{};
        u64 row = 0;
        bool isLastRow = true;

        bool continues(const Showing& earlier) const;
    };

    bool isStillShown();

    TextBuilder& m_out;
    std::string m_line;
    std::vector<std::pair<std::size_t, std::string_view>> m_pieces; ///< The length and the source of each append().
    Showing m_current;
    std::chrono::milliseconds m_latestEnd{};
    std::map<std::pair<std::size_t, std::chrono::milliseconds>, Showing>
        m_showings; ///< By the text's hash and the start.
};

} // namespace hansift::formats
