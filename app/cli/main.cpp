#include "cli/Command.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
#ifdef Q_OS_WIN
    // There argv has only the letters of one code page, and Qt reads the whole command line.
    const QStringList words = QCoreApplication(argc, argv).arguments();
#else
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words << QString::fromUtf8(argv[i]);
#endif
    return viewfit::runCommandLine(words.mid(1));
}
