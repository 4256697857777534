// Every surface on the table: one lamp with soft shadows, and a room to reflect.
//
// UNLIT shows a colour as it is. PLAIN is for the lowest quality: it has no shadows, and the lamp is
// all that it reflects.
//
// No branch may depend on uniforms alone. Mesa 22's software driver would compile the shader again
// for every draw, and never free it.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{lights, view},
    shadow_sampling::sample_shadow_map_hardware,
}

struct Finish {
    colour: vec4<f32>,
    roughness: f32,
    reflectance: f32,
    metallic: f32,
    coat: f32,
    lamp: vec3<f32>,
    pool: f32,
    sky: vec3<f32>,
    // 1 or 3.
    shadow_rings: u32,
    bounce: vec3<f32>,
    nap: f32,
    tiling: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain_sampler: sampler;

// How far a shadow's edge is spread, in the table's units.
const PENUMBRA = 0.045;

// The room's lights, as rectangles on a map of all directions that has the zenith at its origin: the
// lamp's shade, a skylight, a window across the table, and one behind the player.
const PANE_X = vec4(-0.56, 0.0, 0.45, 0.4);
const PANE_Z = vec4(-0.56, -0.2, -1.05, 0.8);
const PANE_HALF_X = vec4(0.2, 0.6, 0.5, 0.5);
const PANE_HALF_Z = vec4(0.17, 0.06, 0.17, 0.24);

// The window behind the player also lights the sides that the lamp leaves dark.
const FILL = vec3(0.42, 0.0, 0.9);

// Brightness is kept as it is up to here, and squeezed into what is left above.
const SHOULDER = 0.72;

// The mean of four samples of the shadow map, around a point.
fn ring_seen(uv: vec2<f32>, tap: vec2<f32>, depth: f32) -> f32 {
    let turned = vec2(-tap.y, tap.x);
    return 0.25 * (sample_shadow_map_hardware(uv + tap, depth, 0)
        + sample_shadow_map_hardware(uv - tap, depth, 0)
        + sample_shadow_map_hardware(uv + turned, depth, 0)
        + sample_shadow_map_hardware(uv - turned, depth, 0));
}

// The share of the lamp that a point sees. There is one cascade, and its projection is parallel.
fn lamp_seen(position: vec3<f32>, normal: vec3<f32>) -> f32 {
    let cascade = &lights.directional_lights[0].cascades[0];
    let lifted = position + normal * (0.55 * PENUMBRA + 1.5 * (*cascade).texel_size);
    let clip = ((*cascade).clip_from_world * vec4(lifted, 1.0)).xyz;
    let rings = select(0u, finish.shadow_rings, all(abs(clip.xy) < vec2(1.0)) && clip.z > 0.0);
    if rings == 0u {
        return 1.0;
    }
    let uv = clip.xy * vec2(0.5, -0.5) + 0.5;
    let across = vec3((*cascade).clip_from_world[0].x, (*cascade).clip_from_world[1].x, (*cascade).clip_from_world[2].x);
    let tap = vec2(0.46, 0.19) * PENUMBRA * length(across);
    var seen = ring_seen(uv, tap, clip.z);
    if rings > 1u {
        let between = vec2(tap.x - tap.y, tap.x + tap.y);
        seen = (seen + ring_seen(uv, 0.3 * between, clip.z) + ring_seen(uv, between, clip.z)) / 3.0;
    }
    return seen;
}

// A round light of a size, in squared radians, reflected with a blur that spreads the same light wider.
fn glow(towards: vec3<f32>, light: vec3<f32>, size: f32, blur: f32) -> f32 {
    let spread = size + blur;
    let off = 2.0 * (1.0 - dot(towards, light)) / spread;
    return size / spread / (1.0 + off * off * off);
}

// How much of each of the room's lights is seen in a direction, through a blur of this width.
fn panes(towards: vec3<f32>, soft: f32) -> vec4<f32> {
    let at = towards.xz / max(towards.y + 0.35, 0.02);
    let across = saturate(0.5 + (PANE_HALF_X - abs(at.x - PANE_X)) / soft);
    let along = saturate(0.5 + (PANE_HALF_Z - abs(at.y - PANE_Z)) / soft);
    let cover = across * along;
    return cover * cover * (3.0 - 2.0 * cover);
}

// A highlight keeps its hue for a while, and pales as film would instead of clipping.
fn tone_mapped(light: vec3<f32>) -> vec3<f32> {
    let peak = max(max(light.r, light.g), max(light.b, SHOULDER));
    let over = peak - SHOULDER;
    let mapped = SHOULDER + (1.0 - SHOULDER) * over / (over + 1.0 - SHOULDER);
    return mapped * mix(light / peak, vec3(1.0), over / (over + 6.0));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // Where light falls, a texture's alpha is its polish, and a vertex's alpha beyond 1 makes it metal.
    let texel = textureSample(grain, grain_sampler, in.uv * finish.tiling);
    var base = finish.colour * vec4(texel.rgb, 1.0);
    var metallic = finish.metallic;
#ifdef VERTEX_COLORS
    base *= saturate(in.color);
    metallic = max(metallic, saturate(in.color.a - 1.0));
#endif
#ifdef UNLIT
    return vec4(base.rgb, base.a * texel.a);
#else
    let position = in.world_position.xyz;
    let normal = normalize(in.world_normal);
    let to_lamp = lights.directional_lights[0].direction_to_light;
    let to_eye = normalize(view.world_position - position);
    let mirrored = reflect(-to_eye, normal);
    let fill = 1.1 * saturate(dot(normal, FILL));
    let ambient = mix(finish.bounce, finish.sky, 0.5 + 0.5 * normal.y) + fill * finish.sky;
    let slant = 1.0 - saturate(dot(normal, to_eye));
    let alpha = finish.roughness * finish.roughness;
    // A rim that turns within one pixel would sparkle, so its reflections are blurred to match.
    let turn = fwidth(normal);
    let curl = dot(turn, turn);

#ifdef PLAIN
    let lamp = finish.lamp;
    let lights_seen = 0.3 * finish.sky;
#else
    let lamp = finish.lamp * lamp_seen(position, normal);
    let seen = panes(mirrored, 0.1 + 2.0 * alpha + 2.5 * sqrt(curl)) / (1.0 + 4.0 * curl);
    // Lamps all round the room are a glow just above the horizon.
    let horizon = saturate(1.0 - 4.0 * abs(mirrored.y - 0.3));
    let lights_seen = 5.5 * seen.x * lamp + 0.5 * horizon * horizon * finish.lamp
        + dot(seen.yzw, vec3(0.8, 2.4, 5.0)) * vec3(0.94, 0.97, 1.0);
#endif

    // Fibres that stand up catch the light when they are seen from the side.
    let body = (1.0 - 0.82 * metallic) * (1.0 + finish.nap * slant * slant);
    let diffuse = base.rgb * body * (ambient + lamp * saturate(dot(normal, to_lamp)));
    let sheen = lamp * glow(mirrored, to_lamp, 0.06, 3.0 * alpha * alpha + 3.0 * curl);
    let grazing = slant * slant * slant * slant;
    let varnish = finish.coat * (0.04 + 0.3 * grazing * slant);
    let walls = mix(finish.bounce, finish.sky, saturate(0.3 + mirrored.y));
    let reflected = sheen * mix(vec3(1.6 * finish.reflectance * finish.reflectance), 0.8 * base.rgb, metallic)
        + mix(varnish * (0.4 * walls + lights_seen), base.rgb * (0.9 * walls + 0.8 * lights_seen), metallic);

    let far = length(position.xz) / finish.pool;
    return vec4(tone_mapped((diffuse + texel.a * reflected) / (1.0 + far * far * far)), base.a);
#endif
}
