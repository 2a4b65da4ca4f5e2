@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> listeners_: array<vec4u>;
@group(0) @binding(3) var<storage, read> ranks_: array<u32>;
@group(0) @binding(5) var<storage, read> candidates_: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> kept_: array<vec2u>;
@group(0) @binding(9) var<storage, read_write> impact_counts_: array<atomic<u32>>;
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
	if (!select((signature_[5u].x == 0u), true, select((v6 >= v1), true, (v5 > v2)))) {
		let v7 = signature_[4u].z;
		let v8 = u32(atomicLoad(&impact_counts_[v7 * 4u]));
		let v9 = min(v8, signature_[3u].x);
		if (v6 < v9) {
			let v10 = signature_[2u].z;
			let v11 = signature_[0u].z;
			let v12 = signature_[1u].z;
			let v13 = signature_[4u].x;
			let v14 = signature_[3u].z;
			var v15 = v6;
			loop {
				let v16 = v15;
				let v17 = v10 * 2u + v16 * 7u;
				let v18 = candidates_[v17];
				let v19 = v11 + v18.y * 3u;
				let v20 = listeners_[v19 + 2u];
				let v21 = v12 * 4u + v20.z;
				let v22 = v21 + v20.w;
				let v23 = ranks_[v22 + 4294967295u];
				if (i32(v18.x) >= i32(v23)) {
					let v24 = u32(atomicAdd(&impact_counts_[v7 * 4u + 1u], u32(1u)));
					if (v24 < v13) {
						let v25 = v14 * 2u + v24 * 7u;
						let v26 = candidates_[v17];
						let v27 = candidates_[v17 + 1u];
						let v28 = candidates_[v17 + 2u];
						let v29 = candidates_[v17 + 3u];
						let v30 = candidates_[v17 + 4u];
						let v31 = candidates_[v17 + 5u];
						let v32 = candidates_[v17 + 6u];
						kept_[v25] = vec2u(v26.x, v26.y);
						kept_[v25 + 1u] = vec2u(v27.x, v27.y);
						kept_[v25 + 2u] = vec2u(v28.x, v28.y);
						kept_[v25 + 3u] = vec2u(v29.x, v29.y);
						kept_[v25 + 4u] = vec2u(v30.x, v30.y);
						kept_[v25 + 5u] = vec2u(v31.x, v31.y);
						kept_[v25 + 6u] = vec2u(v32.x, v32.y);
					}
				}
				let v33 = (v16 + v1);
				if (v33 >= v9) {
					break;
				}
				else {
					v15 = v33;
					continue;
				}
			}
		}
	}
}
