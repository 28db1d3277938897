// A material's shader declares only the maps that it has, each a bit of MAPS. Any other reads as white.
#define HAS(map) ((MAPS >> map) & 1) != 0
#define DECLARE(map, name) \
    layout(binding = 10 + map) uniform sampler2D name##Map; \
    vec4 name(vec4 uvs) { return texture(name##Map, place(map, uvs)); }
#define OMIT(name) vec4 name(vec4 uvs) { return vec4(1.0); }

#if HAS(MetalRoughMap)
DECLARE(MetalRoughMap, metalRoughAt)
#else
OMIT(metalRoughAt)
#endif
#if HAS(NormalMap)
DECLARE(NormalMap, normalAt)
#else
OMIT(normalAt)
#endif
#if HAS(OcclusionMap)
DECLARE(OcclusionMap, occlusionAt)
#else
OMIT(occlusionAt)
#endif
#if HAS(EmissiveMap)
DECLARE(EmissiveMap, emissiveAt)
#else
OMIT(emissiveAt)
#endif
#if HAS(SpecularWeightMap)
DECLARE(SpecularWeightMap, specularWeightAt)
#else
OMIT(specularWeightAt)
#endif
#if HAS(SpecularColorMap)
DECLARE(SpecularColorMap, specularColorAt)
#else
OMIT(specularColorAt)
#endif
#if HAS(CoatWeightMap)
DECLARE(CoatWeightMap, coatWeightAt)
#else
OMIT(coatWeightAt)
#endif
#if HAS(CoatRoughnessMap)
DECLARE(CoatRoughnessMap, coatRoughnessAt)
#else
OMIT(coatRoughnessAt)
#endif
#if HAS(CoatNormalMap)
DECLARE(CoatNormalMap, coatNormalAt)
#else
OMIT(coatNormalAt)
#endif
#if HAS(SheenColorMap)
DECLARE(SheenColorMap, sheenColorAt)
#else
OMIT(sheenColorAt)
#endif
#if HAS(SheenRoughnessMap)
DECLARE(SheenRoughnessMap, sheenRoughnessAt)
#else
OMIT(sheenRoughnessAt)
#endif
#if HAS(TransmissionWeightMap)
DECLARE(TransmissionWeightMap, transmissionWeightAt)
#else
OMIT(transmissionWeightAt)
#endif
#if HAS(ThicknessMap)
DECLARE(ThicknessMap, thicknessAt)
#else
OMIT(thicknessAt)
#endif
#if HAS(IridescenceWeightMap)
DECLARE(IridescenceWeightMap, iridescenceWeightAt)
#else
OMIT(iridescenceWeightAt)
#endif
#if HAS(FilmThicknessMap)
DECLARE(FilmThicknessMap, filmThicknessAt)
#else
OMIT(filmThicknessAt)
#endif
#if HAS(AnisotropyDirectionMap)
DECLARE(AnisotropyDirectionMap, anisotropyDirectionAt)
#else
OMIT(anisotropyDirectionAt)
#endif
