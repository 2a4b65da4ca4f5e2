@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(8) var<storage, read_write> bond_state_: array<vec4u>;
@group(0) @binding(9) var<storage, read_write> heat_: array<vec4u>;
@group(0) @binding(12) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(13) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(17) var<storage, read> state_: array<vec4u>;
@group(0) @binding(37) var<storage, read> tally_offsets_: array<u32>;
@group(0) @binding(38) var<storage, read_write> fate_: array<u32>;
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
		let v7 = signature_[8u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].z;
			let v10 = v9 * 4u + v6;
			let v11 = tally_offsets_[v10];
			let v12 = tally_offsets_[v10 + 1u];
			if (v11 < v12) {
				let v13 = signature_[17u].z;
				let v14 = signature_[0u].z;
				let v15 = v14 + v6;
				let v16 = select(0f, 1f, (signature_[11u].x == 0u));
				let v17 = (bitcast<f32>(signature_[9u].x) * 0.7f);
				let v18 = signature_[1u].x;
				let v19 = v18 + v6;
				let v20 = (signature_[0u].w != 0u);
				let v21 = (signature_[1u].y != 0u);
				let v22 = signature_[4u].z;
				let v23 = (signature_[4u].w != 0u);
				let v24 = signature_[6u].x;
				let v25 = (signature_[6u].y != 0u);
				let v26 = signature_[6u].z;
				let v27 = v26 * 2u + v6;
				let v28 = v22 + v6;
				let v29 = signature_[4u].x;
				let v30 = (signature_[4u].y != 0u);
				let v31 = v29 + v6 * 2u;
				let v32 = signature_[19u].x;
				let v33 = (signature_[6u].w != 0u);
				var v34 = v11;
				loop {
					let v35 = v34;
					let v36 = state_[v7];
					var v37 = u32();
					var v38 = true;
					if (v35 < (v13 - v36.x)) {
						let v39 = (v36.x + v35);
						let v40 = point_[v15];
						let v41 = state_[v7];
						let v42 = (v41.y + v35);
						let v43 = (v42 + 2654435769u);
						let v44 = (((v43 >> 16u) ^ v43) * 2246822507u);
						let v45 = (((v44 >> 13u) ^ v44) * 3266489909u);
						let v46 = ((v45 >> 16u) ^ v45);
						let v47 = ((f32((v46 & 1023u)) + (-511.5f)) * 0.001953125f);
						let v48 = ((f32(((v46 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
						let v49 = (v16 * ((f32(((v45 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v50 = inverseSqrt((((v49 * v49) + ((v47 * v47) + (v48 * v48))) + 1e-30f));
						let v51 = (bitcast<f32>(v40.x) + (v17 * (v50 * v47)));
						let v52 = (bitcast<f32>(v40.y) + (v17 * (v50 * v48)));
						let v53 = (bitcast<f32>(v40.z) + (v17 * (v50 * v49)));
						let v54 = motion_[v19];
						local0[0u] = v54.x;
						local0[1u] = v54.y;
						local0[2u] = v54.z;
						if v20 {
							let v55 = v14 + v39;
							point_[v55] = vec4u(bitcast<u32>(v51), bitcast<u32>(v52), bitcast<u32>(v53), v42);
						}
						if v21 {
							let v56 = v18 + v39;
							let v57 = local0[0u];
							let v58 = local0[1u];
							let v59 = local0[2u];
							motion_[v56] = vec4u(v57, v58, v59, v54.w);
						}
						if v23 {
							let v60 = v22 + v39;
							heat_[v60] = vec4u(0u, 0u, 0u, 0u);
						}
						if v25 {
							let v61 = v24 + v39;
							previous_point_[v61] = vec4u(bitcast<u32>(v51), bitcast<u32>(v52), bitcast<u32>(v53), v42);
						}
						if v33 {
							let v62 = v26 * 2u + v39;
							life_[v62] = vec2u(0u, 0u);
							let v63 = life_[v27];
							let v64 = vec2u(v63.x, v63.y);
							life_[v62] = vec2u(v64.x, v64.y);
						}
						if v23 {
							let v65 = v22 + v39;
							let v66 = heat_[v28];
							heat_[v65] = vec4u(v66.x, v66.y, v66.z, v66.w);
						}
						if v30 {
							let v67 = v29 + v39 * 2u;
							let v68 = bond_state_[v31];
							let v69 = bond_state_[v31 + 1u];
							bond_state_[v67] = vec4u(v68.x, v68.y, v68.z, v68.w);
							bond_state_[v67 + 1u] = vec4u(v69.x, v69.y, v69.z, v69.w);
						}
						let v70 = v32 * 4u + v39;
						fate_[v70] = 0u;
						let v71 = (v35 + 1u);
						let v72 = tally_offsets_[v10 + 1u];
						v37 = v71;
						v38 = (v71 >= v72);
					}
					if v38 {
						break;
					}
					else {
						v34 = v37;
						continue;
					}
				}
			}
		}
	}
}
