#pragma once

#include <QMetaProperty>
#include <QObject>
#include <QPointer>

namespace viewfit::quick3d {

/// Borrows a property of one of the game's objects. The game's bindings stay, and what it last set comes back
/// when the loan ends.
class PropertyLoan : public QObject
{
    Q_OBJECT

public:
    explicit PropertyLoan(const char *name) : m_name(name) {}
    ~PropertyLoan() override { moveTo(nullptr); }
    Q_DISABLE_COPY_MOVE(PropertyLoan)

    /// Gives the last object its value back, and borrows from this one, which may be null.
    void moveTo(QObject *object);
    const QVariant &gamesValue() const { return m_gamesValue; }
    /// Returns true if that changed it. An enumeration takes the name of its value.
    bool set(const QVariant &value);

private slots:
    void noteGamesValue();

private:
    const char *m_name;
    QPointer<QObject> m_object;
    QMetaObject::Connection m_watch;
    QVariant m_gamesValue;
    bool m_isWriting = false;
};

} // namespace viewfit::quick3d
