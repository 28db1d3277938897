#pragma once

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// Holds the lines that run a policy in one kind of game.
struct GameSnippet
{
    Q_GADGET
    QML_VALUE_TYPE(gameSnippet)
    Q_PROPERTY(QString target MEMBER target CONSTANT)
    Q_PROPERTY(QString setup MEMBER setup CONSTANT)
    Q_PROPERTY(QString code MEMBER code CONSTANT)

public:
    QString target;
    QString setup; ///< It says in a sentence what to install first.
    QString code;

    bool operator==(const GameSnippet &) const = default;
};

/// Returns them for a policy that lies beside the game's code under this name.
QList<GameSnippet> gameSnippets(const QString &fileName);

} // namespace viewfit
