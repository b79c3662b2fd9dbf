#include "ui/pages/about_box.h"

#include "ui/theme/widgets.h"

#include <QApplication>
#include <QFile>
#include <QRegularExpression>

namespace hansift {
namespace {

/// As much of Markdown as the credits use. Qt's own reader is left out of the Windows build.
QString creditsAsHtml() {
    QFile file(":/dictionary/CREDITS.md");
    QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
    text = text.toHtmlEscaped();
    for (const auto& [pattern, html] :
         {std::pair(R"(\A# (.*))", "<b>\\1</b>"), std::pair(R"(\[([^\]]+)\]\(([^)]+)\))", R"(<a href="\2">\1</a>)"),
          std::pair(R"(\*\*([^*]+)\*\*)", "<b>\\1</b>"), std::pair("`", ""), std::pair("\n\n(- )?|\n- ", "<p>")})
        text.replace(QRegularExpression(pattern), html);
    return text;
}

} // namespace

AboutBox::AboutBox(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About HanSift"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* logo = new QLabel;
    logo->setPixmap(parent->windowIcon().pixmap({56, 56}, devicePixelRatioF()));
    QBoxLayout* name = column({label("HanSift " + QApplication::applicationVersion(), "title"),
                               label(tr("Matches dictionaries against Chinese text."), "muted")},
                              0, {0, 6, 0, 6});
    auto* credits = new QLabel(
        "<p>" +
        tr("HanSift is free software under the GNU General Public License, version 3 or later, and comes with no "
           "warranty. It is built on Qt, QCustomPlot, ICU, Poppler, FreeType, Highway, simdjson, libxml2, yaml-cpp, "
           "FreeXL, uchardet, xxHash, zlib, Zstandard, XZ, libzip and libxlsxwriter.") +
        "<p>" + creditsAsHtml());
    credits->setWordWrap(true);
    credits->setOpenExternalLinks(true);
    credits->setTextInteractionFlags(Qt::TextBrowserInteraction);
    QPushButton* close = button(tr("Close"), "primary");
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(
        column({row({logo, name, Stretch{}}, 14), scrolling(column({credits, Stretch{}})), row({Stretch{}, close})}, 14,
               {22, 20, 22, 16}));
    resize(640, 560);
}

} // namespace hansift
