#include "app/base/logging.h"
#include "app/base/system.h"
#include "app/project/request_options.h"
#include "ui/main_window.h"
#include "ui/translations.h"

#include <QApplication>
#include <QStandardPaths>

using namespace hansift;

namespace {

void startProject(MainWindow& window, const QCommandLineParser& parser) {
    try {
        if (const Request request = requestFrom(parser); request == Request{})
            window.resumeLastProject();
        else
            window.session().setProject(Project::from(request));
    } catch (const Failure& failure) {
        emit window.session().failed(failure);
    }
}

} // namespace

int main(int argc, char** argv) {
    system::prepareStandardStreams();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("HanSift");
    QApplication::setApplicationVersion(HANSIFT_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Opens the window, with these lists and texts matched.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(requestOptions());
    parser.addOption(verboseOption());
    parser.addPositionalArgument("TEXT", "A file or a folder.", "[TEXT...]");
    parser.process(application);
    if (parser.isSet("verbose"))
        logVerbosely();

    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    for (bool isFirst = true, opensAgain = true; opensAgain; isFirst = false) {
        const Translations translations(Preferences::load(folder).language);
        MainWindow window(folder);
        if (isFirst)
            startProject(window, parser);
        else
            window.resumeLastProject();
        window.show();
        QApplication::exec();
        opensAgain = window.opensAgain();
    }
    return 0; // On Windows, Qt renames this function.
}
