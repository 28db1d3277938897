#pragma once

#include "jobs/scene/Benchmark.h"

namespace viewfit::test {

/// A scene of one textured material as stock Quick3D draws it: a Model and a Skin for each figure, joints as
/// nodes, PrincipledMaterial, the full mesh, the built-in shadow at 4096 and 4 samples, in the plan's buffer.
class Stock
{
public:
    Stock(const Graphics &graphics, std::shared_ptr<const Scene> scene, const View &view);
    ~Stock();
    Q_DISABLE_COPY_MOVE(Stock)

    FrameCosts play(int frames);
    QImage picture();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace viewfit::test
