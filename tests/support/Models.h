#pragma once

#include "jobs/scene/OpenScene.h"
#include "scene/Scene.h"
#include "scene/view/Camera.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

/// Declares `name` as the path of a file in the shared data, or skips the test.
#define SHARED_FILE(name, relative)                                                                          \
    const QString name = QStringLiteral(SOURCE_DIR "/../shared/data/") + (relative);                         \
    if (!QFileInfo::exists(name))                                                                            \
    QSKIP("The shared data is not beside this checkout")

namespace viewfit::test {

QByteArray readFile(const QString &path);
/// Returns the path.
QString writeFile(const QString &path, const QByteArray &bytes);
QJsonValue parseJson(const QByteArray &text);

/// Writes small glTF files. It starts as one node with the triangle (0 0 0) (1 0 0) (0 2 0), in accessor 0.
class GltfWriter
{
public:
    GltfWriter();

    /// Appends an accessor, and returns its index.
    template <typename Value>
    int add(const QString &type, const std::vector<Value> &values)
    {
        const int componentType = std::is_same_v<Value, float> ? 5126
                                  : sizeof(Value) == 4         ? 5125
                                  : sizeof(Value) == 2         ? 5123
                                                               : 5121;
        return add(type, componentType, std::ssize(values),
                   QByteArrayView(reinterpret_cast<const char *>(values.data()),
                                  std::ssize(values) * sizeof(Value)));
    }

    /// Replaces or adds the value at a path such as "meshes/0/name", given as JSON.
    GltfWriter &set(const QString &path, const QByteArray &json);

    /// Gives the triangle material 0, with this picture as texture 0 and its base colour.
    GltfWriter &paint(const QImage &image, const char *format = "png");

    /// With the buffer as a data URI, unless the test has named a file for it.
    QByteArray text() const;
    QByteArray binary() const;
    const QByteArray &buffer() const { return m_buffer; }

private:
    int add(const QString &type, int componentType, qsizetype values, QByteArrayView bytes);

    QJsonValue m_json;
    QByteArray m_buffer;
};

/// The triangle's top corner follows joint 1, which a clip of two seconds moves 4 along x.
GltfWriter skinnedTriangle();

/// Writes a file and opens it.
ModelAsset openBytes(const QString &path, const QByteArray &bytes, const Limits &limits = {});
/// Why that fails, after the file's name.
QString refusalOf(const QString &path, const QByteArray &bytes, const Limits &limits = {});

QByteArray encoded(const QImage &image, const char *format = "png");
QImage plainImage(QRgb color, QSize size = {2, 2});

inline bool isNear(QVector3D a, QVector3D b, float tolerance = 1e-4F)
{
    return a.distanceToPoint(b) <= tolerance;
}

/// A smooth ball of radius 1 with one material.
Model ballModel(const Material &material);
/// The same as the text of an OBJ file.
QByteArray ballObj();

std::shared_ptr<const Scene> sceneOf(Model model, const SceneDescription &options);
std::shared_ptr<const Scene> sceneFrom(const QString &source, SceneDescription description);
// These two are for a crowd or a close-up.
inline const Mesh &meshOf(const Scene &scene)
{
    return *scene.geometryKey();
}
inline const std::vector<Instance> &crowdOf(const Scene &scene)
{
    return scene.sectors.front()->instances;
}
std::shared_ptr<const Scene> foxScene(const SceneDescription &options = {});

} // namespace viewfit::test
