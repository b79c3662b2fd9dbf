#include "ui/pages/start_page.h"

#include "app/base/save_file.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

namespace hansift {
namespace {

constexpr std::size_t recentShown = 4;

QFrame* dropArea(Icon picture, const QString& title, const QString& explanation, QLayout* buttons) {
    auto* drawing = new QLabel;
    drawing->setPixmap(icon(picture).pixmap({34, 34}, drawing->devicePixelRatioF()));
    QLabel* heading = label(title, "title");
    QLabel* words = paragraph(explanation, "muted");
    for (QLabel* line : {drawing, heading, words})
        line->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QFrame* area = frame(
        "drop", column({drawing, heading, words, Stretch{}, row({buttons}, 0, {0, 8, 0, 0})}, 8, {24, 24, 24, 22}));
    area->setAccessibleName(title);
    return area;
}

/// A sample becomes a file like any other, which the command line can read too.
QString unpackSample(const QString& name, const QString& folder) {
    QFile sample(":/samples/" + name);
    QString path = folder + "/samples/" + name;
    saveFile(path, sample.open(QIODevice::ReadOnly) ? sample.readAll() : QByteArray());
    return path;
}

QString namesOf(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths.mid(0, 3))
        names << Wording::fileName(path);
    return names.join(", ") + (paths.size() > names.size() ? ", …" : "");
}

} // namespace

StartPage::StartPage(Session& session, const Preferences& preferences)
    : m_session(session), m_preferences(preferences), m_recent(column({}, 0)) {
    const auto asking = [this](const QString& title, const char* kind, auto request) {
        QPushButton* made = button(title, kind);
        connect(made, &QPushButton::clicked, this, request);
        return made;
    };
    m_listArea = dropArea(
        Icon::Book, tr("Drop dictionaries here"),
        tr("Word lists, spreadsheets, CC-CEDICT, Pleco or Anki exports. Without one, the built-in dictionary is used."),
        row({Stretch{}, asking(tr("Choose files…"), "", [this] { emit filesWanted(Role::Match); }), Stretch{}}));
    m_textArea =
        dropArea(Icon::Text, tr("Drop texts here"),
                 tr("Plain text in any encoding, Word, EPUB, web pages, subtitles, or whole folders of them."),
                 row({Stretch{}, asking(tr("Choose files…"), "primary", [this] { emit filesWanted(FileRole()); }),
                      asking(tr("Folder…"), "", &StartPage::folderWanted),
                      asking(tr("Paste"), "", &StartPage::pasteWanted), Stretch{}}));
    QBoxLayout* samples = column(
        {label(tr("Try a sample"), "section"),
         makeSampleButton(tr("A short story: 周末的茶馆"), "dictionary.txt", "text.txt", std::nullopt),
         makeSampleButton(tr("Words with spaces: 中国 美国 英国 中国"), "words.txt", "words-text.txt", Mode::Words),
         Stretch{}},
        0);
    samples->itemAt(0)->widget()->setContentsMargins(7, 0, 0, 4);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(22);
    grid->addWidget(m_listArea, 0, 0);
    grid->addWidget(m_textArea, 0, 1);
    grid->addLayout(samples, 1, 0);
    grid->addLayout(m_recent, 1, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    QLabel* title = label(tr("Find your words in any Chinese text"), "hero");
    QLabel* subtitle = paragraph(tr("Matching starts by itself, and nothing leaves this computer."), "muted");
    for (QLabel* line : {title, subtitle})
        line->setAlignment(Qt::AlignHCenter);
    QFrame* content = frame("", column({Stretch{}, column({title, subtitle}, 4), grid, Stretch{}}, 26));
    content->setMaximumWidth(820);
    QBoxLayout* centred = row({Stretch{}, content, Stretch{}}, 0, {20, 16, 20, 16});
    centred->setStretch(1, 100);
    setLayout(column({scrolling(centred)}));
}

QPushButton* StartPage::makeSampleButton(const QString& title, const QString& dictionary, const QString& text,
                                         std::optional<Mode> mode) {
    QPushButton* made = button(title, "link");
    connect(made, &QPushButton::clicked, this, [=, this] {
        try {
            m_session.setProject(Project::from({.lists = {{unpackSample(dictionary, m_session.folder())}},
                                                .texts = {unpackSample(text, m_session.folder())},
                                                .mode = mode,
                                                .backend = m_session.project().options.backend}));
        } catch (const Failure& failure) {
            emit m_session.failed(failure);
        }
    });
    return made;
}

void StartPage::showEvent(QShowEvent*) {
    clear(m_recent);
    if (m_preferences.recent.empty())
        return;
    QLabel* heading = label(tr("Recent work"), "section");
    heading->setContentsMargins(7, 0, 0, 4);
    m_recent->addWidget(heading);
    for (const Project& project :
         std::span(m_preferences.recent).first(std::min(recentShown, m_preferences.recent.size()))) {
        QStringList lists;
        for (const ListSource& list : project.request().effectiveLists())
            lists << list.path;
        const QString title = namesOf(project.options.texts) + "  ·  " + namesOf(lists);
        QPushButton* open = button(fontMetrics().elidedText(title, Qt::ElideRight, 340).replace('&', "&&"), "link");
        open->setToolTip(plainTip((project.options.texts.mid(0, 10) + lists).join(u'\n')));
        connect(open, &QPushButton::clicked, this, [this, project] { m_session.setProject(project); });
        m_recent->addWidget(open);
    }
}

std::optional<FileRole> StartPage::aimAt(QPoint point) {
    std::optional<FileRole> aim;
    for (const auto& [area, role] : {std::pair(m_listArea, FileRole(Role::Match)), std::pair(m_textArea, FileRole())}) {
        const bool isHit = isVisible() && area->rect().contains(area->mapFrom(this, point));
        if (const char* kind = isHit ? "dropping" : "drop"; area->property("kind") != kind)
            setKind(area, kind);
        if (isHit)
            aim.emplace(role);
    }
    return aim;
}

} // namespace hansift
