#pragma once

#include "app/language/pronouncer.h"
#include "app/output/writing_pass.h"

namespace hansift {

/// Writes one self-contained page, made for printing, with each character's reading above it.
class RubyPage final : public WritingPass {
public:
    enum class Scope { AllWords, UnknownWords };

    RubyPage(const Job& job, const PinyinOptions& options, Scope scope, Destination& destination);

    Needs needs() const override { return {.wholeTokens = true}; }
    void finish(const QStringList& unread = {});

private:
    void encode(const Passage& passage, PendingOutput& pending) const override;
    Sink& sink() override { return m_destination; }
    /// Those that get a reading above them.
    std::vector<ReadCharacter> annotated(const Passage& passage) const;

    const Job& m_job;
    Pronouncer m_pronouncer;
    Scope m_scope;
    Destination& m_destination;
};

} // namespace hansift
