@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(3) var<storage, read> bonds_: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> bonds_next_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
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
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[1u].z;
			let v10 = v9 + u32(i32((v6 << 4u)) >> 4u);
			let v11 = (signature_[1u].x << 2u);
			let v12 = signature_[2u].x;
			let v13 = v12 + u32(i32((v6 * 384u)) >> 4u);
			var v14 = 0u;
			loop {
				let v15 = v14;
				let v16 = (v15 >> 3u);
				let v17 = (v16 * 6u);
				let v18 = v10 + u32(i32((v17 * v11)) >> 2u);
				let v19 = bonds_[v18];
				let v20 = v10 + u32(i32(((v17 + 2u) * v11)) >> 2u);
				let v21 = bonds_[v20];
				let v22 = v10 + u32(i32(((v17 + 4u) * v11)) >> 2u);
				let v23 = bonds_[v22];
				let v24 = v10 + u32(i32(((v17 | 1u) * v11)) >> 2u);
				let v25 = bonds_[v24];
				let v26 = v10 + u32(i32(((v17 + 3u) * v11)) >> 2u);
				let v27 = bonds_[v26];
				let v28 = v10 + u32(i32(((v17 + 5u) * v11)) >> 2u);
				let v29 = bonds_[v28];
				let v30 = v13 + u32(i32((v16 * 96u)) >> 4u);
				bonds_next_[v30] = vec4u(v19.x, v19.y, v19.z, v19.w);
				bonds_next_[v30 + 1u] = vec4u(v25.x, v25.y, v25.z, v25.w);
				bonds_next_[v30 + 2u] = vec4u(bitcast<u32>(bitcast<f32>(v21.x)), bitcast<u32>(bitcast<f32>(v21.y)), bitcast<u32>(bitcast<f32>(v21.z)), bitcast<u32>(bitcast<f32>(v21.w)));
				bonds_next_[v30 + 3u] = vec4u(bitcast<u32>(bitcast<f32>(v27.x)), bitcast<u32>(bitcast<f32>(v27.y)), bitcast<u32>(bitcast<f32>(v27.z)), bitcast<u32>(bitcast<f32>(v27.w)));
				bonds_next_[v30 + 4u] = vec4u(bitcast<u32>(bitcast<f32>(v23.x)), bitcast<u32>(bitcast<f32>(v23.y)), bitcast<u32>(bitcast<f32>(v23.z)), bitcast<u32>(bitcast<f32>(v23.w)));
				bonds_next_[v30 + 5u] = vec4u(bitcast<u32>(bitcast<f32>(v29.x)), bitcast<u32>(bitcast<f32>(v29.y)), bitcast<u32>(bitcast<f32>(v29.z)), bitcast<u32>(bitcast<f32>(v29.w)));
				if (v15 >= 24u) {
					break;
				}
				else {
					v14 = (v15 + 8u);
					continue;
				}
			}
		}
	}
}
