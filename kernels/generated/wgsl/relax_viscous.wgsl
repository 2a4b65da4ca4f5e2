@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> viscous_rhs_: array<vec4u>;
@group(0) @binding(27) var<storage, read> viscous_change_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> viscous_change_next_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[13u].z;
			let v16 = v15 + v6;
			let v17 = viscous_change_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[13u].x;
			let v23 = v22 + v6;
			let v24 = viscous_rhs_[v23];
			let v25 = bitcast<f32>(v24.x);
			let v26 = bitcast<f32>(v24.y);
			let v27 = bitcast<f32>(v24.z);
			let v28 = bitcast<f32>(v24.w);
			let v29 = signature_[1u].x;
			let v30 = v29 * 4u + v6;
			let v31 = neighbor_count_[v30];
			let v32 = select(v31, 0u, (v31 == 4294967295u));
			let v33 = signature_[0u].z;
			let v34 = v33 + v6;
			let v35 = neighbors_[v34 * 4u];
			let v36 = neighbors_[v34 * 4u + 1u];
			let v37 = neighbors_[v34 * 4u + 2u];
			let v38 = neighbors_[v34 * 4u + 3u];
			let v39 = signature_[2u].x;
			let v40 = (v39 > 2097152u);
			var v41 = 0u;
			if v40 {
				let v42 = v33 + u32(i32(((v39 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
				let v43 = v42 * 4u + v6;
				let v44 = neighbors_[v43];
				v41 = v44;
			}
			var v45 = 0f;
			var v46 = 0f;
			var v47 = 0f;
			if (v32 != 0u) {
				let v48 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v49 = bitcast<f32>(signature_[3u].x);
				let v50 = (0.25f / (v49 * v49));
				let v51 = (v50 * (v50 * (bitcast<f32>(signature_[3u].z) * select(8.888889f, 6.451613f, (signature_[5u].x == 0u)))));
				let v52 = v33 * 4u + v6;
				var v53 = v38;
				var v54 = v37;
				var v55 = v36;
				var v56 = v35;
				var v57 = 0u;
				var v58 = 1u;
				var v59 = v41;
				var v60 = 0f;
				var v61 = 0f;
				var v62 = 0f;
				var v63 = f32();
				var v64 = f32();
				var v65 = f32();
				loop {
					let v66 = v53;
					let v67 = v54;
					let v68 = v55;
					let v69 = v56;
					let v70 = v57;
					let v71 = v58;
					let v72 = v59;
					let v73 = v60;
					let v74 = v61;
					let v75 = v62;
					let v76 = (v69 & 2097151u);
					let v77 = (rotate_in(v68, v69, 11u) & 2097151u);
					let v78 = (v68 >> 10u);
					let v79 = (v67 & 2097151u);
					let v80 = (rotate_in(v66, v67, 11u) & 2097151u);
					let v81 = (v66 >> 10u);
					var v82 = v76;
					var v83 = v77;
					var v84 = v78;
					var v85 = v79;
					var v86 = v80;
					var v87 = v81;
					if (v72 != 0u) {
						v82 = (((v72 << 21u) & 31457280u) | v76);
						v83 = (((v72 << 17u) & 31457280u) | v77);
						v84 = (((v72 << 13u) & 31457280u) | v78);
						v85 = (((v72 << 9u) & 31457280u) | v79);
						v86 = (((v72 << 5u) & 31457280u) | v80);
						v87 = (((v72 << 1u) & 31457280u) | v81);
					}
					let v88 = (v70 + 6u);
					let v89 = (v88 < v32);
					let v90 = (!v89);
					var v91 = v66;
					var v92 = v67;
					var v93 = v68;
					var v94 = v69;
					var v95 = v72;
					if v89 {
						let v96 = v34 + (v71 * v39);
						let v97 = neighbors_[v96 * 4u];
						let v98 = neighbors_[v96 * 4u + 1u];
						let v99 = neighbors_[v96 * 4u + 2u];
						let v100 = neighbors_[v96 * 4u + 3u];
						var v101 = 0u;
						if v40 {
							let v102 = v52 + ((v71 + v48) * v39);
							let v103 = neighbors_[v102];
							v101 = v103;
						}
						v91 = v100;
						v92 = v99;
						v93 = v98;
						v94 = v97;
						v95 = v101;
					}
					let v104 = v9 + v82;
					let v105 = pressure_point_[v104];
					let v106 = (bitcast<f32>(v105.x) - v12);
					let v107 = (bitcast<f32>(v105.y) - v13);
					let v108 = (bitcast<f32>(v105.z) - v14);
					let v109 = v15 + v82;
					let v110 = viscous_change_[v109];
					let v111 = min(max((1f - ((v50 * (((v106 * v106) + (v107 * v107)) + (v108 * v108))) * 0.20661156f)), 0f), 1f);
					let v112 = (v111 * v111);
					let v113 = ((((v106 * (bitcast<f32>(v110.x) - v18)) + (v107 * (bitcast<f32>(v110.y) - v19))) + (v108 * (bitcast<f32>(v110.z) - v20))) * ((v51 * (v112 * v112)) / (v21 + bitcast<f32>(v110.w))));
					let v114 = v9 + v83;
					let v115 = pressure_point_[v114];
					let v116 = (bitcast<f32>(v115.x) - v12);
					let v117 = (bitcast<f32>(v115.y) - v13);
					let v118 = (bitcast<f32>(v115.z) - v14);
					let v119 = v15 + v83;
					let v120 = viscous_change_[v119];
					let v121 = min(max((1f - ((v50 * (((v116 * v116) + (v117 * v117)) + (v118 * v118))) * 0.20661156f)), 0f), 1f);
					let v122 = (v121 * v121);
					let v123 = ((((v116 * (bitcast<f32>(v120.x) - v18)) + (v117 * (bitcast<f32>(v120.y) - v19))) + (v118 * (bitcast<f32>(v120.z) - v20))) * ((v51 * (v122 * v122)) / (v21 + bitcast<f32>(v120.w))));
					let v124 = v9 + v84;
					let v125 = pressure_point_[v124];
					let v126 = (bitcast<f32>(v125.x) - v12);
					let v127 = (bitcast<f32>(v125.y) - v13);
					let v128 = (bitcast<f32>(v125.z) - v14);
					let v129 = v15 + v84;
					let v130 = viscous_change_[v129];
					let v131 = min(max((1f - ((v50 * (((v126 * v126) + (v127 * v127)) + (v128 * v128))) * 0.20661156f)), 0f), 1f);
					let v132 = (v131 * v131);
					let v133 = ((((v126 * (bitcast<f32>(v130.x) - v18)) + (v127 * (bitcast<f32>(v130.y) - v19))) + (v128 * (bitcast<f32>(v130.z) - v20))) * ((v51 * (v132 * v132)) / (v21 + bitcast<f32>(v130.w))));
					let v134 = v9 + v85;
					let v135 = pressure_point_[v134];
					let v136 = (bitcast<f32>(v135.x) - v12);
					let v137 = (bitcast<f32>(v135.y) - v13);
					let v138 = (bitcast<f32>(v135.z) - v14);
					let v139 = v15 + v85;
					let v140 = viscous_change_[v139];
					let v141 = min(max((1f - ((v50 * (((v136 * v136) + (v137 * v137)) + (v138 * v138))) * 0.20661156f)), 0f), 1f);
					let v142 = (v141 * v141);
					let v143 = ((((v136 * (bitcast<f32>(v140.x) - v18)) + (v137 * (bitcast<f32>(v140.y) - v19))) + (v138 * (bitcast<f32>(v140.z) - v20))) * ((v51 * (v142 * v142)) / (v21 + bitcast<f32>(v140.w))));
					let v144 = v9 + v86;
					let v145 = pressure_point_[v144];
					let v146 = (bitcast<f32>(v145.x) - v12);
					let v147 = (bitcast<f32>(v145.y) - v13);
					let v148 = (bitcast<f32>(v145.z) - v14);
					let v149 = v15 + v86;
					let v150 = viscous_change_[v149];
					let v151 = min(max((1f - ((v50 * (((v146 * v146) + (v147 * v147)) + (v148 * v148))) * 0.20661156f)), 0f), 1f);
					let v152 = (v151 * v151);
					let v153 = ((((v146 * (bitcast<f32>(v150.x) - v18)) + (v147 * (bitcast<f32>(v150.y) - v19))) + (v148 * (bitcast<f32>(v150.z) - v20))) * ((v51 * (v152 * v152)) / (v21 + bitcast<f32>(v150.w))));
					let v154 = v9 + v87;
					let v155 = pressure_point_[v154];
					let v156 = (bitcast<f32>(v155.x) - v12);
					let v157 = (bitcast<f32>(v155.y) - v13);
					let v158 = (bitcast<f32>(v155.z) - v14);
					let v159 = v15 + v87;
					let v160 = viscous_change_[v159];
					let v161 = min(max((1f - ((v50 * (((v156 * v156) + (v157 * v157)) + (v158 * v158))) * 0.20661156f)), 0f), 1f);
					let v162 = (v161 * v161);
					let v163 = ((((v156 * (bitcast<f32>(v160.x) - v18)) + (v157 * (bitcast<f32>(v160.y) - v19))) + (v158 * (bitcast<f32>(v160.z) - v20))) * ((v51 * (v162 * v162)) / (v21 + bitcast<f32>(v160.w))));
					let v164 = ((((((v73 + (v106 * v113)) + (v116 * v123)) + (v126 * v133)) + (v136 * v143)) + (v146 * v153)) + (v156 * v163));
					let v165 = ((((((v74 + (v107 * v113)) + (v117 * v123)) + (v127 * v133)) + (v137 * v143)) + (v147 * v153)) + (v157 * v163));
					let v166 = ((((((v75 + (v108 * v113)) + (v118 * v123)) + (v128 * v133)) + (v138 * v143)) + (v148 * v153)) + (v158 * v163));
					if v90 {
						v63 = v164;
						v64 = v165;
						v65 = v166;
						break;
					}
					else {
						v53 = v91;
						v54 = v92;
						v55 = v93;
						v56 = v94;
						v57 = v88;
						v58 = (v71 + 1u);
						v59 = v95;
						v60 = v164;
						v61 = v165;
						v62 = v166;
						continue;
					}
				}
				v45 = v63;
				v46 = v64;
				v47 = v65;
			}
			let v167 = signature_[12u].z;
			let v168 = v167 + v6;
			let v169 = motion_[v168];
			let v170 = signature_[11u].z;
			let v171 = v170 + ((v169.w >> 24u) & 15u) * 6u;
			let v172 = (v28 + 1f);
			let v173 = (1f / bitcast<f32>(materials_[v171 + 1u].x));
			let v174 = bitcast<f32>(signature_[14u].z);
			let v175 = signature_[14u].x;
			let v176 = v175 + v6;
			viscous_change_next_[v176] = vec4u(bitcast<u32>((v18 + (v174 * ((v25 - (v18 * v172)) + (v45 * v173))))), bitcast<u32>((v19 + (v174 * ((v26 - (v19 * v172)) + (v46 * v173))))), bitcast<u32>((v20 + (v174 * ((v27 - (v20 * v172)) + (v47 * v173))))), bitcast<u32>(v21));
		}
	}
}
