@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> point_next_: array<vec4u>;
@group(0) @binding(3) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(52) var<storage, read> cell_: array<u32>;
@group(0) @binding(53) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(54) var<storage, read> arrival_: array<u32>;
@group(0) @binding(55) var<storage, read> members_: array<u32>;
@group(0) @binding(56) var<storage, read_write> cell_last_: array<atomic<u32>>;
@group(0) @binding(57) var<storage, read_write> quantized_: array<u32>;
@group(0) @binding(58) var<storage, read_write> destination_: array<u32>;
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
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[0u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[1u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[26u].x;
			let v22 = v21 * 4u + v6;
			let v23 = cell_[v22];
			let v24 = signature_[28u].x;
			let v25 = (signature_[28u].y != 0u);
			var v26 = 0u;
			if v25 {
				let v27 = v24 * 4u + v23;
				let v28 = u32(atomicLoad(&cell_last_[v27]));
				v26 = v28;
			}
			let v29 = signature_[26u].z;
			let v30 = v29 * 4u + v23;
			let v31 = cell_start_[v30];
			let v32 = cell_start_[v30 + 1u];
			let v33 = (v32 - v31);
			var v34 = u32();
			var v35 = true;
			if v25 {
				var v36 = 0u;
				if (v33 != 1u) {
					var v37 = u32();
					var v38 = true;
					if (v33 <= 512u) {
						var v39 = 0u;
						if (v32 != v31) {
							let v40 = signature_[27u].x;
							var v41 = v26;
							var v42 = 0u;
							var v43 = 0u;
							var v44 = u32();
							loop {
								let v45 = v41;
								let v46 = v42;
								let v47 = v43;
								let v48 = v9 + v45;
								let v49 = point_[v48];
								let v50 = (v47 + u32(((v49.w < v11.w) | ((v45 < v6) & (v49.w == v11.w)))));
								let v51 = (v46 + 1u);
								let v52 = v40 * 4u + v45;
								let v53 = arrival_[v52];
								if (v51 == v33) {
									v44 = v50;
									break;
								}
								else {
									v41 = v53;
									v42 = v51;
									v43 = v50;
									continue;
								}
							}
							v39 = v44;
						}
						v37 = v39;
						v38 = false;
					}
					var v54 = v37;
					if v38 {
						let v55 = v24 * 4u + v23;
						let v56 = u32(atomicAdd(&cell_last_[v55], u32(1u)));
						v54 = (v56 % v33);
					}
					v36 = v54;
				}
				v34 = v36;
				v35 = false;
			}
			var v57 = v34;
			if v35 {
				let v58 = signature_[27u].x;
				let v59 = v58 * 4u + v6;
				let v60 = arrival_[v59];
				var v61 = v60;
				if (!((v33 == 1u) | (v33 > 512u))) {
					var v62 = 0u;
					if (v32 != v31) {
						let v63 = signature_[27u].z;
						let v64 = (v33 & 1u);
						var v65 = u32();
						var v66 = 0u;
						var v67 = 0u;
						var v68 = true;
						if (v32 != (v31 + 1u)) {
							let v69 = (v33 & 1022u);
							let v70 = v63 * 4u + v31;
							var v71 = 0u;
							var v72 = 0u;
							var v73 = u32();
							loop {
								let v74 = v71;
								let v75 = v72;
								let v76 = v70 + v74;
								let v77 = members_[v76];
								let v78 = (v74 | 1u);
								let v79 = v70 + v78;
								let v80 = members_[v79];
								let v81 = ((v75 + u32(((v77 < v11.w) | ((v74 < v60) & (v77 == v11.w))))) + u32(((v80 < v11.w) | ((v78 < v60) & (v80 == v11.w)))));
								let v82 = (v74 + 2u);
								if (v82 == v69) {
									v73 = v81;
									break;
								}
								else {
									v71 = v82;
									v72 = v81;
									continue;
								}
							}
							v65 = v73;
							v66 = v73;
							v67 = v69;
							v68 = (v64 != 0u);
						}
						var v83 = v65;
						if v68 {
							let v84 = v63 * 2u + u32(i32(v67) >> 1u);
							let v85 = v84 * 2u + v31;
							let v86 = members_[v85];
							v83 = (v66 + u32(((v86 < v11.w) | ((v67 < v60) & (v86 == v11.w)))));
						}
						v62 = v83;
					}
					v61 = v62;
				}
				v57 = v61;
			}
			let v87 = (v57 + v31);
			let v88 = signature_[1u].x;
			let v89 = v88 + v87;
			let v90 = signature_[2u].x;
			let v91 = v90 + v87;
			let v92 = signature_[29u].x;
			point_next_[v89] = vec4u(bitcast<u32>(v12), bitcast<u32>(v13), bitcast<u32>(v14), v11.w);
			motion_next_[v91] = vec4u(bitcast<u32>(v18), bitcast<u32>(v19), bitcast<u32>(v20), v17.w);
			if (signature_[29u].y != 0u) {
				let v93 = v92 * 4u + v6;
				destination_[v93] = v87;
			}
			let v94 = signature_[28u].z;
			if (signature_[28u].w != 0u) {
				let v95 = (bitcast<f32>(signature_[17u].y) * 84f);
				let v96 = (((u32(i32(floor(min(max((v12 * v95), (-1e+09f)), 1e+09f)))) << 8u) & 65280u) | ((u32(i32(floor(min(max((v13 * v95), (-1e+09f)), 1e+09f)))) << 16u) & 16711680u));
				let v97 = v94 * 4u + v87;
				quantized_[v97] = (v96 | (u32(i32(floor(min(max((v14 * v95), (-1e+09f)), 1e+09f)))) << 24u));
			}
		}
	}
}
