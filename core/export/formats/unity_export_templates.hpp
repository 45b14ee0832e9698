// Unity's YAML, as format strings. Fields that are left out take Unity's defaults.
#pragma once

#include <string_view>

namespace fb {

constexpr std::string_view unityTextureTemplate = R"(fileFormatVersion: 2
guid: {guid}
TextureImporter:
  internalIDToNameTable:
{namesById}  serializedVersion: 13
  mipmaps:
    enableMipMap: 0
  maxTextureSize: {side}
  textureSettings:
    serializedVersion: 2
    filterMode: {filter}
    wrapU: 1
    wrapV: 1
  nPOTScale: 0
  spriteMode: 2
  spriteMeshType: 0
  spritePixelsToUnits: {pixelsPerUnit}
  alphaIsTransparency: 1
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 4
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {side}
    textureFormat: -1
    textureCompression: 0
  spriteSheet:
    serializedVersion: 2
    sprites:
{sprites}    nameFileIdTable:
{idsByName})";

constexpr std::string_view unitySpriteTemplate = R"(    - serializedVersion: 2
      name: {name}
      rect:
        serializedVersion: 2
        x: {x}
        y: {y}
        width: {w}
        height: {h}
      alignment: 9
      pivot: {{x: {pivotX}, y: {pivotY}}}
      spriteID: {guid}
      internalID: {id}
)";

constexpr std::string_view unityClipTemplate = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_Name: {name}
  serializedVersion: 6
  m_PPtrCurves:
  - curve:
{keys}    attribute: m_Sprite
    path:
    classID: 212
    script: {{fileID: 0}}
  m_SampleRate: {rate}
  m_ClipBindingConstant:
    genericBindings:
    - serializedVersion: 2
      path: 0
      attribute: 0
      script: {{fileID: 0}}
      typeID: 212
      customType: 23
      isPPtrCurve: 1
    pptrCurveMapping:
{mapping}  m_AnimationClipSettings:
    serializedVersion: 2
    m_StartTime: 0
    m_StopTime: {length}
    m_LoopTime: {loops}
)";

constexpr std::string_view unityClipMetaTemplate = R"(fileFormatVersion: 2
guid: {guid}
NativeFormatImporter:
  mainObjectFileID: 7400000
  userData: {clip}
)";

}  // namespace fb
