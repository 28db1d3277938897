#pragma once

#include "planner/rules/Explanation.h"
#include "runtime/loop/SceneDocument.h"
#include "ui/scene/CameraControls.h"
#include "ui/shell/RowsModel.h"

#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// Describes one lever's pin.
struct PinRow
{
    Q_GADGET
    QML_VALUE_TYPE(pinRow)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QVariantList choices MEMBER choices)
    Q_PROPERTY(int chosen MEMBER chosen)

public:
    Lever lever = Lever::Density;
    QString title;
    QVariantList choices; ///< The first choice is no pin. Each is a map with a title and a detail.
    int chosen = 0;
    QList<double> values;

    bool operator==(const PinRow &) const = default;
};

/// Holds any of density, MSAA, shadow, floor, mesh, tier and textures at a value of the user's.
class PinControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    PinControls(const SceneDocument &document, CameraControls &view);

    RowsModel<PinRow> *rows() { return &m_rows; }
    int count() const;

    Q_INVOKABLE void choose(int row, int choice);
    /// Releases the pins of --scale and --full too, which count() includes.
    Q_INVOKABLE void clear() { m_view.releasePins(); }

signals:
    void changed();

private:
    void list();

    const SceneDocument &m_document;
    CameraControls &m_view;
    RowsModel<PinRow> m_rows;
};

} // namespace viewfit
