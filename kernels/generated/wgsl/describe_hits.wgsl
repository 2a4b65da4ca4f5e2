@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> rays_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 3>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[1u].z;
		let v8 = v7 + v6 * 5u;
		let v9 = rays_[v8];
		let v10 = vec2u(v9.x, v9.y);
		if any(v10 != vec2u(4294967295u, 4294967295u)) {
			let v11 = signature_[0u].z;
			let v12 = v11 + v10.x;
			let v13 = point_[v12];
			let v14 = signature_[1u].x;
			let v15 = v14 + v10.x;
			let v16 = motion_[v15];
			local0[0u] = v16.x;
			local0[1u] = v16.y;
			local0[2u] = v16.z;
			let v17 = local0[0u];
			let v18 = local0[1u];
			let v19 = local0[2u];
			rays_[v8 + 3u] = vec4u(v13.x, v13.y, v13.z, v17);
			rays_[v8 + 4u] = vec4u(v18, v19, v13.w, v16.w);
		}
	}
}
