#pragma once

#include "ui/policy/PolicyEditor.h"
#include "ui/scene/CameraControls.h"

namespace viewfit {

/// A line of the forecast: a screen's heading, or its plan at one zoom.
struct ForecastRow
{
    Q_GADGET
    QML_VALUE_TYPE(forecastRow)
    Q_PROPERTY(QString screenId MEMBER screenId)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString buffer MEMBER buffer)
    Q_PROPERTY(QStringList cells MEMBER cells)
    Q_PROPERTY(QStringList before MEMBER before)
    Q_PROPERTY(QList<int> moves MEMBER moves)

public:
    QString screenId;
    double zoom = 0;
    QString title;      ///< The screen's, or the zoom.
    QString buffer;     ///< Of a heading.
    QStringList cells;  ///< Density, MSAA, shadow, floor, mesh and tier. A heading has none.
    QStringList before; ///< The same under policy B.
    QList<int> moves;   ///< 1 where a cell is finer than under B, -1 where it is coarser.

    bool operator==(const ForecastRow &) const = default;
};

/// What `viewfit forecast` prints, for the standard screens and the user's own, held against policy B.
class ForecastTable : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(int moved MEMBER m_moved NOTIFY changed)
    Q_PROPERTY(bool movedOnly MEMBER m_movedOnly NOTIFY filterChanged)

public:
    ForecastTable(const PolicyEditor &policies, const ScreenLibrary &library, CameraControls &view);

    RowsModel<ForecastRow> *rows() { return &m_rows; }
    /// Takes the stage to a row's screen and zoom.
    Q_INVOKABLE void show(int index);

signals:
    void changed();
    void filterChanged();

private:
    void list();

    const PolicyEditor &m_policies;
    const ScreenLibrary &m_library;
    CameraControls &m_view;
    RowsModel<ForecastRow> m_rows;
    int m_moved = 0;
    bool m_movedOnly = false;
};

} // namespace viewfit
