#pragma once

#include "runtime/loop/SceneDocument.h"
#include "samples/SampleWorlds.h"
#include "scene/staging/Staging.h"
#include "ui/scene/SceneModel.h"
#include "ui/shell/RowsModel.h"

#include <QtQml/qqmlregistration.h>

namespace viewfit {

struct PartRow
{
    Q_GADGET
    QML_VALUE_TYPE(partRow)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(bool shown MEMBER shown)

public:
    QString name;
    QString detail;
    bool shown = true;

    bool operator==(const PartRow &) const = default;
};

/// Feeds the Scene tab with how the open model is staged, and what it holds.
class SceneControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(bool closeUp READ isCloseUp WRITE setCloseUp NOTIFY changed)
    /// These say whether the scene is a world, and whether that is all that it can be.
    Q_PROPERTY(bool level READ isLevel WRITE setLevel NOTIFY changed)
    Q_PROPERTY(bool builtInWorld READ isBuiltInWorld NOTIFY changed)
    Q_PROPERTY(int crowd READ crowd WRITE setCrowd NOTIFY changed)
    Q_PROPERTY(int homeCrowd MEMBER m_homeCrowd CONSTANT)
    Q_PROPERTY(int maxCrowd MEMBER m_maxCrowd CONSTANT)
    Q_PROPERTY(bool realSize READ isRealSize WRITE setRealSize NOTIFY changed)
    Q_PROPERTY(bool zUp READ isZUp WRITE setZUp NOTIFY changed)
    /// Each clip and each fact is a map with a title and a detail.
    Q_PROPERTY(QVariantList clips MEMBER m_clips NOTIFY assetChanged)
    Q_PROPERTY(QVariantList facts MEMBER m_facts NOTIFY assetChanged)
    Q_PROPERTY(int clip READ clip WRITE setClip NOTIFY changed)
    Q_PROPERTY(double clipLength READ clipLength NOTIFY changed)
    /// It is in seconds. Setting it pauses the clip.
    Q_PROPERTY(double clipTime READ clipTime WRITE setClipTime NOTIFY clipTimeChanged)
    Q_PROPERTY(QAbstractItemModel *parts READ parts CONSTANT)
    Q_PROPERTY(int partCount READ partCount NOTIFY assetChanged)
    Q_PROPERTY(int hiddenCount READ hiddenCount NOTIFY changed)
    /// Lists only the parts whose names have this in them.
    Q_PROPERTY(QString partFilter MEMBER m_partFilter NOTIFY partFilterChanged)

public:
    SceneControls(SceneModel &scene, SceneDocument &document);

    bool isCloseUp() const;
    void setCloseUp(bool closeUp);
    bool isLevel() const
    {
        return viewfit::isLevel(stagingOf(m_scene.description(), asset())) || isBuiltInWorld();
    }
    void setLevel(bool level);
    bool isBuiltInWorld() const
    {
        return isSampleWorld(asset().name) || asset().name == QAnyStringView(SceneDescription::EmptyLevel);
    }
    int crowd() const { return m_scene.description().crowd.value_or(SceneDescription::DefaultCrowd); }
    void setCrowd(int count);
    bool isRealSize() const { return m_scene.description().realSize; }
    void setRealSize(bool real);
    bool isZUp() const { return m_scene.description().up.value_or(asset().model.up) == UpAxis::Z; }
    void setZUp(bool zUp);

    int clip() const;
    void setClip(int index);
    double clipLength() const { return m_scene.scene().clip ? m_scene.scene().clip->seconds : 0; }
    double clipTime() const;
    void setClipTime(double seconds);

    RowsModel<PartRow> *parts() { return &m_parts; }
    int partCount() const { return static_cast<int>(asset().nodeMeshes.size()); }
    int hiddenCount() const { return static_cast<int>(m_scene.description().hidden.size()); }
    Q_INVOKABLE void showPart(const QString &name, bool shown);
    /// Shows or hides every part that is listed.
    Q_INVOKABLE void showListed(bool shown);

signals:
    void changed();
    void assetChanged();
    void clipTimeChanged();
    void partFilterChanged();

private:
    const ModelAsset &asset() const { return *m_scene.scene().asset; }
    void follow();
    void listParts();

    template <typename Change>
    void edit(Change change)
    {
        SceneDescription description = m_scene.description();
        change(description);
        m_scene.edit(description);
    }

    SceneModel &m_scene;
    SceneDocument &m_document;
    int m_homeCrowd = SceneDescription::DefaultCrowd;
    int m_maxCrowd = SceneDescription::MaxCrowd;
    std::weak_ptr<const ModelAsset> m_described;
    QVariantList m_clips;
    QVariantList m_facts;
    QString m_partFilter;
    RowsModel<PartRow> m_parts;
};

} // namespace viewfit
