#include "ui/panel/matching_options.h"

#include "ui/theme/widgets.h"

#include <QCheckBox>

namespace hansift {

MatchingOptions::MatchingOptions(Session& session)
    : m_session(session), m_mode(comboBox(tr("Mode"), {tr("Words between spaces"), tr("Longest match"),
                                                       tr("Split into words"), tr("Every occurrence")})),
      m_explanation(paragraph({}, "small")) {
    const auto heading = [](const QString& title) {
        QLabel* made = label(title, "section");
        made->setContentsMargins(0, 8, 0, 0);
        return made;
    };
    setLayout(column(
        {heading(tr("Matching")), m_mode, m_explanation, heading(tr("Treat as equal")),
         makeSwitch(tr("Full and half width"), "Ａ = A", [](Request& r) -> bool& { return r.rules.foldWidth; }),
         makeSwitch(tr("Upper and lower case"), "A = a", [](Request& r) -> bool& { return r.rules.foldCase; }),
         makeSwitch(tr("Radical look-alikes"), "⻓ = 长", [](Request& r) -> bool& { return r.rules.foldRadicals; }),
         makeSwitch(tr("Traditional and simplified"), "國 = 国",
                    [](Request& r) -> bool& { return r.rules.foldScript; }),
         heading(tr("Also match")),
         makeSwitch(tr("Inside Latin words"), tr("AI in MAIL"),
                    [](Request& r) -> bool& { return r.rules.insideWords; }),
         makeSwitch(tr("Across line ends"), "中↵国", [](Request& r) -> bool& { return r.joinLines; })},
        4));
    connect(m_mode, &QComboBox::activated, this,
            [this](int mode) { m_session.edit([mode](Work& work) { work.options.mode = static_cast<Mode>(mode); }); });
    connect(&session, &Session::workChanged, this, &MatchingOptions::showMode);
    showMode();
}

QLayout* MatchingOptions::makeSwitch(const QString& title, const QString& example, Flag flag) {
    auto* box = new QCheckBox(title);
    box->setAccessibleDescription(example);
    const auto showWork = [this, box, flag] {
        Request options = m_session.work().options;
        box->setChecked(flag(options));
    };
    connect(&m_session, &Session::workChanged, box, showWork);
    connect(box, &QCheckBox::clicked, this,
            [this, flag](bool isOn) { m_session.edit([=](Work& work) { flag(work.options) = isOn; }); });
    showWork();
    return row({box, Stretch{}, label(example, "small")}, 0);
}

void MatchingOptions::showMode() {
    const std::array explanations{
        tr("For text that is split already. A word that no list has is looked up by character: 中国 → 中 + 国"),
        tr("From the left, the longest entry wins, and none overlap: 研究生命 → 研究生 | 命"),
        tr("The likeliest way to cut the whole text, by word frequency: 研究生命 → 研究 | 生命"),
        tr("All entries, also where they overlap: 研究生命 → 研究, 研究生, 生命")};
    const u32 mode = indexOf(m_session.work().request().effectiveMode());
    m_mode->setCurrentIndex(static_cast<int>(mode));
    m_explanation->setText(explanations[mode]);
}

} // namespace hansift
