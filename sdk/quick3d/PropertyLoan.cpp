#include "quick3d/PropertyLoan.h"

#include <QScopedValueRollback>

namespace viewfit::quick3d {

void PropertyLoan::moveTo(QObject *object)
{
    if (object == m_object)
        return;
    set(m_gamesValue);
    disconnect(m_watch);
    m_object = object;
    if (!object)
        return;
    noteGamesValue();
    const QMetaObject *type = object->metaObject();
    m_watch = connect(object, type->property(type->indexOfProperty(m_name)).notifySignal(), this,
                      staticMetaObject.method(staticMetaObject.indexOfSlot("noteGamesValue()")));
}

bool PropertyLoan::set(const QVariant &value)
{
    if (!m_object)
        return false;
    const QScopedValueRollback writing(m_isWriting, true);
    const QVariant before = m_object->property(m_name);
    m_object->setProperty(m_name, value);
    return m_object->property(m_name) != before;
}

void PropertyLoan::noteGamesValue()
{
    if (!m_isWriting)
        m_gamesValue = m_object->property(m_name);
}

} // namespace viewfit::quick3d
