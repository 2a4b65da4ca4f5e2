@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> state_: array<vec4u>;
@group(0) @binding(41) var<storage, read> point_: array<vec4u>;
@group(0) @binding(42) var<storage, read> color_field_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(44) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[18u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = v9 * 4u + v6;
			let v11 = neighbor_count_[v10];
			if ((v11 & 3221225472u) != 1073741824u) {
				let v12 = signature_[22u].z;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = signature_[10u].x;
				let v16 = v15 + ((v14.w >> 24u) & 15u) * 6u;
				let v17 = bitcast<f32>(signature_[0u].z);
				let v18 = (v17 * 2f);
				let v19 = (1f / (v18 * 2.2f));
				let v20 = signature_[20u].z;
				let v21 = v20 + v6;
				let v22 = point_[v21];
				let v23 = bitcast<f32>(v22.x);
				let v24 = bitcast<f32>(v22.y);
				let v25 = bitcast<f32>(v22.z);
				let v26 = signature_[21u].x;
				let v27 = v26 + v6;
				let v28 = color_field_[v27];
				let v29 = bitcast<f32>(v28.x);
				let v30 = bitcast<f32>(v28.y);
				let v31 = bitcast<f32>(v28.z);
				let v32 = bitcast<f32>(v28.w);
				let v33 = select((v11 & 1073741823u), 0u, (v11 == 4294967295u));
				let v34 = signature_[16u].x;
				let v35 = v34 + v6;
				let v36 = neighbors_[v35 * 4u];
				let v37 = neighbors_[v35 * 4u + 1u];
				let v38 = neighbors_[v35 * 4u + 2u];
				let v39 = neighbors_[v35 * 4u + 3u];
				let v40 = signature_[17u].z;
				let v41 = (v40 > 2097152u);
				var v42 = 0u;
				if v41 {
					let v43 = v34 + u32(i32(((v40 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v44 = v43 * 4u + v6;
					let v45 = neighbors_[v44];
					v42 = v45;
				}
				var v46 = 0u;
				var v47 = 0f;
				var v48 = 0f;
				var v49 = 0f;
				var v50 = 0f;
				if (v33 != 0u) {
					let v51 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v52 = (signature_[2u].z == 0u);
					let v53 = select(0.95768684f, 0.49904764f, v52);
					let v54 = select(10.348402f, 5.7459955f, v52);
					let v55 = ((v33 + 4294967295u) / 6u);
					let v56 = (v55 + 1u);
					let v57 = v34 * 4u + v6;
					var v58 = v39;
					var v59 = v38;
					var v60 = v37;
					var v61 = v36;
					var v62 = 0u;
					var v63 = 1u;
					var v64 = v42;
					var v65 = 0f;
					var v66 = 0f;
					var v67 = 0f;
					var v68 = 0f;
					var v69 = f32();
					var v70 = f32();
					var v71 = f32();
					var v72 = f32();
					loop {
						let v73 = v58;
						let v74 = v59;
						let v75 = v60;
						let v76 = v61;
						let v77 = v62;
						let v78 = v63;
						let v79 = v64;
						let v80 = v65;
						let v81 = v66;
						let v82 = v67;
						let v83 = v68;
						let v84 = (v76 & 2097151u);
						let v85 = (rotate_in(v75, v76, 11u) & 2097151u);
						let v86 = (v75 >> 10u);
						let v87 = (v74 & 2097151u);
						let v88 = (rotate_in(v73, v74, 11u) & 2097151u);
						let v89 = (v73 >> 10u);
						var v90 = v89;
						var v91 = v88;
						var v92 = v87;
						var v93 = v86;
						var v94 = v85;
						var v95 = v84;
						if (v79 != 0u) {
							v90 = (((v79 << 1u) & 31457280u) | v89);
							v91 = (((v79 << 5u) & 31457280u) | v88);
							v92 = (((v79 << 9u) & 31457280u) | v87);
							v93 = (((v79 << 13u) & 31457280u) | v86);
							v94 = (((v79 << 17u) & 31457280u) | v85);
							v95 = (((v79 << 21u) & 31457280u) | v84);
						}
						let v96 = (v77 + 6u);
						var v97 = v73;
						var v98 = v74;
						var v99 = v75;
						var v100 = v76;
						var v101 = v79;
						if (v96 < v33) {
							let v102 = v35 + (v78 * v40);
							let v103 = neighbors_[v102 * 4u];
							let v104 = neighbors_[v102 * 4u + 1u];
							let v105 = neighbors_[v102 * 4u + 2u];
							let v106 = neighbors_[v102 * 4u + 3u];
							var v107 = 0u;
							if v41 {
								let v108 = v57 + ((v78 + v51) * v40);
								let v109 = neighbors_[v108];
								v107 = v109;
							}
							v97 = v106;
							v98 = v105;
							v99 = v104;
							v100 = v103;
							v101 = v107;
						}
						let v110 = v20 + v95;
						let v111 = point_[v110];
						let v112 = (v19 * (bitcast<f32>(v111.x) - v23));
						let v113 = (v19 * (bitcast<f32>(v111.y) - v24));
						let v114 = (v19 * (bitcast<f32>(v111.z) - v25));
						let v115 = v26 + v95;
						let v116 = color_field_[v115];
						let v117 = (((v112 * v112) + (v113 * v113)) + (v114 * v114));
						let v118 = max((1f - v117), 0f);
						let v119 = (v53 * (bitcast<f32>(v116.x) - v29));
						let v120 = (v53 * (bitcast<f32>(v116.y) - v30));
						let v121 = (v53 * (bitcast<f32>(v116.z) - v31));
						let v122 = ((v118 * (v54 * (v32 + bitcast<f32>(v116.w)))) + (((v114 * v121) + ((v112 * v119) + (v113 * v120))) * 4f));
						let v123 = v20 + v94;
						let v124 = point_[v123];
						let v125 = (v19 * (bitcast<f32>(v124.x) - v23));
						let v126 = (v19 * (bitcast<f32>(v124.y) - v24));
						let v127 = (v19 * (bitcast<f32>(v124.z) - v25));
						let v128 = v26 + v94;
						let v129 = color_field_[v128];
						let v130 = (((v125 * v125) + (v126 * v126)) + (v127 * v127));
						let v131 = max((1f - v130), 0f);
						let v132 = (v53 * (bitcast<f32>(v129.x) - v29));
						let v133 = (v53 * (bitcast<f32>(v129.y) - v30));
						let v134 = (v53 * (bitcast<f32>(v129.z) - v31));
						let v135 = ((v131 * (v54 * (v32 + bitcast<f32>(v129.w)))) + (((v127 * v134) + ((v125 * v132) + (v126 * v133))) * 4f));
						let v136 = v20 + v93;
						let v137 = point_[v136];
						let v138 = (v19 * (bitcast<f32>(v137.x) - v23));
						let v139 = (v19 * (bitcast<f32>(v137.y) - v24));
						let v140 = (v19 * (bitcast<f32>(v137.z) - v25));
						let v141 = v26 + v93;
						let v142 = color_field_[v141];
						let v143 = (((v138 * v138) + (v139 * v139)) + (v140 * v140));
						let v144 = max((1f - v143), 0f);
						let v145 = (v53 * (bitcast<f32>(v142.x) - v29));
						let v146 = (v53 * (bitcast<f32>(v142.y) - v30));
						let v147 = (v53 * (bitcast<f32>(v142.z) - v31));
						let v148 = ((v144 * (v54 * (v32 + bitcast<f32>(v142.w)))) + (((v140 * v147) + ((v138 * v145) + (v139 * v146))) * 4f));
						let v149 = v20 + v92;
						let v150 = point_[v149];
						let v151 = (v19 * (bitcast<f32>(v150.x) - v23));
						let v152 = (v19 * (bitcast<f32>(v150.y) - v24));
						let v153 = (v19 * (bitcast<f32>(v150.z) - v25));
						let v154 = v26 + v92;
						let v155 = color_field_[v154];
						let v156 = (((v151 * v151) + (v152 * v152)) + (v153 * v153));
						let v157 = max((1f - v156), 0f);
						let v158 = (v53 * (bitcast<f32>(v155.x) - v29));
						let v159 = (v53 * (bitcast<f32>(v155.y) - v30));
						let v160 = (v53 * (bitcast<f32>(v155.z) - v31));
						let v161 = ((v157 * (v54 * (v32 + bitcast<f32>(v155.w)))) + (((v153 * v160) + ((v151 * v158) + (v152 * v159))) * 4f));
						let v162 = ((((v80 + (v118 * ((v112 * v122) - (v119 * v118)))) + (v131 * ((v125 * v135) - (v132 * v131)))) + (v144 * ((v138 * v148) - (v145 * v144)))) + (v157 * ((v151 * v161) - (v158 * v157))));
						let v163 = ((((v81 + (v118 * ((v113 * v122) - (v120 * v118)))) + (v131 * ((v126 * v135) - (v133 * v131)))) + (v144 * ((v139 * v148) - (v146 * v144)))) + (v157 * ((v152 * v161) - (v159 * v157))));
						let v164 = ((((v82 + (v118 * ((v114 * v122) - (v121 * v118)))) + (v131 * ((v127 * v135) - (v134 * v131)))) + (v144 * ((v140 * v148) - (v147 * v144)))) + (v157 * ((v153 * v161) - (v160 * v157))));
						let v165 = ((((v83 + max((1f - (v117 * 13.444445f)), 0f)) + max((1f - (v130 * 13.444445f)), 0f)) + max((1f - (v143 * 13.444445f)), 0f)) + max((1f - (v156 * 13.444445f)), 0f));
						let v166 = v20 + v91;
						let v167 = point_[v166];
						let v168 = (v19 * (bitcast<f32>(v167.x) - v23));
						let v169 = (v19 * (bitcast<f32>(v167.y) - v24));
						let v170 = (v19 * (bitcast<f32>(v167.z) - v25));
						let v171 = v26 + v91;
						let v172 = color_field_[v171];
						let v173 = (((v168 * v168) + (v169 * v169)) + (v170 * v170));
						let v174 = max((1f - v173), 0f);
						let v175 = (v53 * (bitcast<f32>(v172.x) - v29));
						let v176 = (v53 * (bitcast<f32>(v172.y) - v30));
						let v177 = (v53 * (bitcast<f32>(v172.z) - v31));
						let v178 = ((v174 * (v54 * (v32 + bitcast<f32>(v172.w)))) + (((v170 * v177) + ((v168 * v175) + (v169 * v176))) * 4f));
						let v179 = v20 + v90;
						let v180 = point_[v179];
						let v181 = (v19 * (bitcast<f32>(v180.x) - v23));
						let v182 = (v19 * (bitcast<f32>(v180.y) - v24));
						let v183 = (v19 * (bitcast<f32>(v180.z) - v25));
						let v184 = v26 + v90;
						let v185 = color_field_[v184];
						let v186 = (((v181 * v181) + (v182 * v182)) + (v183 * v183));
						let v187 = max((1f - v186), 0f);
						let v188 = (v53 * (bitcast<f32>(v185.x) - v29));
						let v189 = (v53 * (bitcast<f32>(v185.y) - v30));
						let v190 = (v53 * (bitcast<f32>(v185.z) - v31));
						let v191 = ((v187 * (v54 * (v32 + bitcast<f32>(v185.w)))) + (((v183 * v190) + ((v181 * v188) + (v182 * v189))) * 4f));
						let v192 = ((v162 + (v174 * ((v168 * v178) - (v175 * v174)))) + (v187 * ((v181 * v191) - (v188 * v187))));
						let v193 = ((v163 + (v174 * ((v169 * v178) - (v176 * v174)))) + (v187 * ((v182 * v191) - (v189 * v187))));
						let v194 = ((v164 + (v174 * ((v170 * v178) - (v177 * v174)))) + (v187 * ((v183 * v191) - (v190 * v187))));
						let v195 = ((v165 + max((1f - (v173 * 13.444445f)), 0f)) + max((1f - (v186 * 13.444445f)), 0f));
						if (v78 == v56) {
							v69 = v192;
							v70 = v193;
							v71 = v194;
							v72 = v195;
							break;
						}
						else {
							v58 = v97;
							v59 = v98;
							v60 = v99;
							v61 = v100;
							v62 = v96;
							v63 = (v78 + 1u);
							v64 = v101;
							v65 = v192;
							v66 = v193;
							v67 = v194;
							v68 = v195;
							continue;
						}
					}
					v46 = ((v55 * 6u) + 6u);
					v47 = (v69 * 0.45454544f);
					v48 = (v70 * 0.45454544f);
					v49 = (v71 * 0.45454544f);
					v50 = v72;
				}
				let v196 = ((v50 + (1f - f32((v46 - v33)))) > 1f);
				let v197 = bitcast<f32>(signature_[19u].x);
				let v198 = (v17 * 3.2f);
				var v199 = 0u;
				if (signature_[8u].z != 0u) {
					let v200 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v201 = bitcast<f32>(signature_[6u].z);
					let v202 = bitcast<f32>(signature_[6u].w);
					let v203 = bitcast<f32>(signature_[7u].x);
					let v204 = (((v201 * v201) + (v202 * v202)) + (v203 * v203));
					var v205 = f32();
					var v206 = f32();
					var v207 = f32();
					var v208 = f32();
					var v209 = f32();
					var v210 = f32();
					var v211 = f32();
					var v212 = f32();
					var v213 = f32();
					var v214 = true;
					if (!((abs(v200) * v204) < 1e-20f)) {
						let v215 = sqrt(v204);
						let v216 = (v215 * (-v200));
						let v217 = (1f / v215);
						let v218 = (v201 * v217);
						let v219 = (v202 * v217);
						let v220 = (v203 * v217);
						let v221 = (abs(v216) < 0.03f);
						var v222 = f32();
						var v223 = true;
						if (!v221) {
							v222 = sin(v216);
							v223 = false;
						}
						var v224 = v222;
						if v223 {
							v224 = (v216 * (1f - ((v216 * v216) / 6f)));
						}
						let v225 = select((1f - cos(v216)), (v216 * (v224 * 0.5f)), v221);
						let v226 = bitcast<f32>(signature_[2u].w);
						let v227 = bitcast<f32>(signature_[3u].x);
						let v228 = bitcast<f32>(signature_[3u].y);
						let v229 = ((v219 * v228) - (v220 * v227));
						let v230 = ((v220 * v226) - (v218 * v228));
						let v231 = ((v218 * v227) - (v219 * v226));
						let v232 = bitcast<f32>(signature_[3u].z);
						let v233 = bitcast<f32>(signature_[3u].w);
						let v234 = bitcast<f32>(signature_[4u].x);
						let v235 = ((v219 * v234) - (v220 * v233));
						let v236 = ((v220 * v232) - (v218 * v234));
						let v237 = ((v218 * v233) - (v219 * v232));
						let v238 = bitcast<f32>(signature_[4u].y);
						let v239 = bitcast<f32>(signature_[4u].z);
						let v240 = bitcast<f32>(signature_[4u].w);
						let v241 = ((v219 * v240) - (v220 * v239));
						let v242 = ((v220 * v238) - (v218 * v240));
						let v243 = ((v218 * v239) - (v219 * v238));
						v205 = ((v240 + (v224 * v243)) + (v225 * ((v218 * v242) - (v219 * v241))));
						v206 = ((v239 + (v224 * v242)) + (v225 * ((v220 * v241) - (v218 * v243))));
						v207 = ((v238 + (v224 * v241)) + (v225 * ((v219 * v243) - (v220 * v242))));
						v208 = ((v234 + (v224 * v237)) + (v225 * ((v218 * v236) - (v219 * v235))));
						v209 = ((v233 + (v224 * v236)) + (v225 * ((v220 * v235) - (v218 * v237))));
						v210 = ((v232 + (v224 * v235)) + (v225 * ((v219 * v237) - (v220 * v236))));
						v211 = ((v226 + (v224 * v229)) + (v225 * ((v219 * v231) - (v220 * v230))));
						v212 = ((v227 + (v224 * v230)) + (v225 * ((v220 * v229) - (v218 * v231))));
						v213 = ((v228 + (v224 * v231)) + (v225 * ((v218 * v230) - (v219 * v229))));
						v214 = false;
					}
					var v244 = v213;
					var v245 = v212;
					var v246 = v211;
					var v247 = v210;
					var v248 = v209;
					var v249 = v208;
					var v250 = v207;
					var v251 = v206;
					var v252 = v205;
					if v214 {
						v244 = bitcast<f32>(signature_[3u].y);
						v245 = bitcast<f32>(signature_[3u].x);
						v246 = bitcast<f32>(signature_[2u].w);
						v247 = bitcast<f32>(signature_[3u].z);
						v248 = bitcast<f32>(signature_[3u].w);
						v249 = bitcast<f32>(signature_[4u].x);
						v250 = bitcast<f32>(signature_[4u].y);
						v251 = bitcast<f32>(signature_[4u].z);
						v252 = bitcast<f32>(signature_[4u].w);
					}
					let v253 = (v23 - (bitcast<f32>(signature_[5u].x) - (v200 * bitcast<f32>(signature_[5u].w))));
					let v254 = (v24 - (bitcast<f32>(signature_[5u].y) - (v200 * bitcast<f32>(signature_[6u].x))));
					let v255 = (v25 - (bitcast<f32>(signature_[5u].z) - (v200 * bitcast<f32>(signature_[6u].y))));
					let v256 = (((v246 * v253) + (v245 * v254)) + (v244 * v255));
					let v257 = (((v247 * v253) + (v248 * v254)) + (v249 * v255));
					let v258 = (((v250 * v253) + (v251 * v254)) + (v252 * v255));
					let v259 = (bitcast<f32>(signature_[7u].y) - v198);
					let v260 = (bitcast<f32>(signature_[7u].z) - v198);
					let v261 = (bitcast<f32>(signature_[7u].w) - v198);
					var v262 = 0u;
					if (max(max((abs(v256) - v259), (abs(v257) - v260)), (abs(v258) - v261)) > 0f) {
						let v263 = ((((select(0u, 2u, (v257 > v260)) | u32((v257 < (-v260)))) << 2u) | (select(0u, 2u, (v256 > v259)) | u32((v256 < (-v259))))) | ((select(0u, 2u, (v258 > v261)) | u32((v258 < (-v261)))) << 4u));
						v262 = v263;
					}
					v199 = v262;
				}
				let v264 = signature_[21u].z;
				var v265 = 0u;
				var v266 = 0u;
				var v267 = 0u;
				if (signature_[21u].w != 0u) {
					let v268 = signature_[22u].x;
					let v269 = v268 + v6 * 2u;
					let v270 = v264 * 2u + v6;
					let v271 = nearby_[v270];
					v265 = (vec2u(v271.x, v271.y).x & 15u);
					v266 = v40;
					v267 = v269;
				}
				var v272 = 0f;
				var v273 = 0f;
				var v274 = 0f;
				if ((v265 | v199) != 0u) {
					var v275 = 0u;
					if (v199 != 0u) {
						let v276 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v277 = bitcast<f32>(signature_[6u].z);
						let v278 = bitcast<f32>(signature_[6u].w);
						let v279 = bitcast<f32>(signature_[7u].x);
						let v280 = (((v277 * v277) + (v278 * v278)) + (v279 * v279));
						var v281 = f32();
						var v282 = f32();
						var v283 = f32();
						var v284 = f32();
						var v285 = f32();
						var v286 = f32();
						var v287 = f32();
						var v288 = f32();
						var v289 = f32();
						var v290 = true;
						if (!((abs(v276) * v280) < 1e-20f)) {
							let v291 = sqrt(v280);
							let v292 = (v291 * (-v276));
							let v293 = (1f / v291);
							let v294 = (v277 * v293);
							let v295 = (v278 * v293);
							let v296 = (v279 * v293);
							let v297 = (abs(v292) < 0.03f);
							var v298 = f32();
							var v299 = true;
							if (!v297) {
								v298 = sin(v292);
								v299 = false;
							}
							var v300 = v298;
							if v299 {
								v300 = (v292 * (1f - ((v292 * v292) / 6f)));
							}
							let v301 = select((1f - cos(v292)), (v292 * (v300 * 0.5f)), v297);
							let v302 = bitcast<f32>(signature_[2u].w);
							let v303 = bitcast<f32>(signature_[3u].x);
							let v304 = bitcast<f32>(signature_[3u].y);
							let v305 = ((v295 * v304) - (v296 * v303));
							let v306 = ((v296 * v302) - (v294 * v304));
							let v307 = ((v294 * v303) - (v295 * v302));
							let v308 = bitcast<f32>(signature_[3u].z);
							let v309 = bitcast<f32>(signature_[3u].w);
							let v310 = bitcast<f32>(signature_[4u].x);
							let v311 = ((v295 * v310) - (v296 * v309));
							let v312 = ((v296 * v308) - (v294 * v310));
							let v313 = ((v294 * v309) - (v295 * v308));
							let v314 = bitcast<f32>(signature_[4u].y);
							let v315 = bitcast<f32>(signature_[4u].z);
							let v316 = bitcast<f32>(signature_[4u].w);
							let v317 = ((v295 * v316) - (v296 * v315));
							let v318 = ((v296 * v314) - (v294 * v316));
							let v319 = ((v294 * v315) - (v295 * v314));
							v281 = ((v316 + (v300 * v319)) + (v301 * ((v294 * v318) - (v295 * v317))));
							v282 = ((v315 + (v300 * v318)) + (v301 * ((v296 * v317) - (v294 * v319))));
							v283 = ((v314 + (v300 * v317)) + (v301 * ((v295 * v319) - (v296 * v318))));
							v284 = ((v310 + (v300 * v313)) + (v301 * ((v294 * v312) - (v295 * v311))));
							v285 = ((v309 + (v300 * v312)) + (v301 * ((v296 * v311) - (v294 * v313))));
							v286 = ((v308 + (v300 * v311)) + (v301 * ((v295 * v313) - (v296 * v312))));
							v287 = ((v302 + (v300 * v305)) + (v301 * ((v295 * v307) - (v296 * v306))));
							v288 = ((v303 + (v300 * v306)) + (v301 * ((v296 * v305) - (v294 * v307))));
							v289 = ((v304 + (v300 * v307)) + (v301 * ((v294 * v306) - (v295 * v305))));
							v290 = false;
						}
						var v320 = v289;
						var v321 = v288;
						var v322 = v287;
						var v323 = v286;
						var v324 = v285;
						var v325 = v284;
						var v326 = v283;
						var v327 = v282;
						var v328 = v281;
						if v290 {
							v320 = bitcast<f32>(signature_[3u].y);
							v321 = bitcast<f32>(signature_[3u].x);
							v322 = bitcast<f32>(signature_[2u].w);
							v323 = bitcast<f32>(signature_[3u].z);
							v324 = bitcast<f32>(signature_[3u].w);
							v325 = bitcast<f32>(signature_[4u].x);
							v326 = bitcast<f32>(signature_[4u].y);
							v327 = bitcast<f32>(signature_[4u].z);
							v328 = bitcast<f32>(signature_[4u].w);
						}
						let v329 = (v23 - (bitcast<f32>(signature_[5u].x) - (v276 * bitcast<f32>(signature_[5u].w))));
						let v330 = (v24 - (bitcast<f32>(signature_[5u].y) - (v276 * bitcast<f32>(signature_[6u].x))));
						let v331 = (v25 - (bitcast<f32>(signature_[5u].z) - (v276 * bitcast<f32>(signature_[6u].y))));
						let v332 = (((v322 * v329) + (v321 * v330)) + (v320 * v331));
						let v333 = (((v323 * v329) + (v324 * v330)) + (v325 * v331));
						let v334 = (((v326 * v329) + (v327 * v330)) + (v328 * v331));
						let v335 = bitcast<f32>(signature_[7u].y);
						let v336 = bitcast<f32>(signature_[7u].z);
						let v337 = bitcast<f32>(signature_[7u].w);
						var v338 = v199;
						var v339 = 0u;
						var v340 = u32();
						loop {
							let v341 = v338;
							let v342 = v339;
							let v343 = countTrailingZeros(v341);
							let v344 = select(0f, 1f, (v343 < 2u));
							let v345 = select(0f, 1f, ((v343 & 30u) == 2u));
							let v346 = select(0f, 1f, (v343 > 3u));
							let v347 = ((v343 & 1u) == 0u);
							let v348 = select((-v346), v346, v347);
							let v349 = select((-v345), v345, v347);
							let v350 = select((-v344), v344, v347);
							let v351 = (((v337 * v346) + ((v335 * v344) + (v336 * v345))) + ((v334 * v348) + ((v332 * v350) + (v333 * v349))));
							let v352 = ((v326 * v348) + ((v322 * v350) + (v323 * v349)));
							let v353 = ((v327 * v348) + ((v321 * v350) + (v324 * v349)));
							let v354 = ((v328 * v348) + ((v320 * v350) + (v325 * v349)));
							var v355 = 0u;
							if (v342 != 0u) {
								var v356 = v342;
								var v357 = u32();
								loop {
									let v358 = v356;
									let v359 = (v358 + 4294967295u);
									let v360 = v359 * 2u;
									let v361 = stack[v360 * 4u + 4u];
									var v362 = v358;
									var v363 = true;
									if (bitcast<f32>(v361) > v351) {
										if (v358 < 5u) {
											let v364 = v358 * 2u;
											let v365 = stack[v360 * 4u + 1u];
											let v366 = stack[v360 * 4u + 2u];
											let v367 = stack[v360 * 4u + 3u];
											let v368 = stack[v360 * 4u + 4u];
											let v369 = stack[v360 * 4u + 5u];
											let v370 = stack[v360 * 4u + 6u];
											let v371 = stack[v360 * 4u + 7u];
											let v372 = stack[v360 * 4u + 8u];
											stack[v364 * 4u + 1u] = v365;
											stack[v364 * 4u + 2u] = v366;
											stack[v364 * 4u + 3u] = v367;
											stack[v364 * 4u + 4u] = v368;
											stack[v364 * 4u + 5u] = v369;
											stack[v364 * 4u + 6u] = v370;
											stack[v364 * 4u + 7u] = v371;
											stack[v364 * 4u + 8u] = v372;
										}
										v362 = 0u;
										v363 = (v359 == 0u);
									}
									if v363 {
										v357 = v362;
										break;
									}
									else {
										v356 = v359;
										continue;
									}
								}
								v355 = v357;
							}
							if (v355 < 5u) {
								let v373 = v355 * 2u;
								stack[v373 * 4u + 1u] = bitcast<u32>(v352);
								stack[v373 * 4u + 2u] = bitcast<u32>(v353);
								stack[v373 * 4u + 3u] = bitcast<u32>(v354);
								stack[v373 * 4u + 4u] = bitcast<u32>(v351);
								stack[v373 * 4u + 5u] = 1065353216u;
								stack[v373 * 4u + 6u] = 4294967295u;
								stack[v373 * 4u + 7u] = 0u;
								stack[v373 * 4u + 8u] = 2137108966u;
							}
							let v374 = (min(v342, 4u) + 1u);
							let v375 = ((v341 + 4294967295u) & v341);
							if (v375 == 0u) {
								v340 = v374;
								break;
							}
							else {
								v338 = v375;
								v339 = v374;
								continue;
							}
						}
						v275 = v340;
					}
					var v376 = v275;
					if (v265 != 0u) {
						let v377 = (v265 != 1u);
						let v378 = signature_[13u].x;
						var v379 = 0u;
						var v380 = v275;
						var v381 = u32();
						loop {
							let v382 = v379;
							let v383 = v380;
							let v384 = v267 + (v382 * v266) * 2u;
							let v385 = contacts_[v384];
							let v386 = bitcast<f32>(v385.x);
							let v387 = bitcast<f32>(v385.y);
							let v388 = bitcast<f32>(v385.z);
							let v389 = bitcast<f32>(v385.w);
							let v390 = contacts_[v384 + 1u];
							let v391 = bitcast<f32>(v390.x);
							let v392 = bitcast<f32>(v390.y);
							let v393 = bitcast<f32>(v390.z);
							let v394 = (v390.w & 4095u);
							var v395 = 0f;
							if v377 {
								let v396 = v378 + v394 * 27u;
								let v397 = colliders_[v396 + 26u];
								v395 = ((bitcast<f32>(v397.y) + bitcast<f32>(v397.z)) + bitcast<f32>(v397.w));
							}
							let v398 = (v390.w >> 12u);
							let v399 = (((v391 * v391) + (v392 * v392)) + (v393 * v393));
							let v400 = (v399 > 0f);
							let v401 = (((v386 * v391) + (v387 * v392)) + (v388 * v393));
							let v402 = ((v401 < 0f) & ((v401 * v401) > (v399 * 0.85f)));
							let v403 = select(3e+38f, v395, (v395 > 0f));
							var v404 = 0u;
							if (v383 != 0u) {
								var v405 = v383;
								var v406 = u32();
								loop {
									let v407 = v405;
									let v408 = (v407 + 4294967295u);
									let v409 = v408 * 2u;
									let v410 = stack[v409 * 4u + 4u];
									var v411 = v407;
									var v412 = true;
									if (bitcast<f32>(v410) > v389) {
										if (v407 < 5u) {
											let v413 = v407 * 2u;
											let v414 = stack[v409 * 4u + 1u];
											let v415 = stack[v409 * 4u + 2u];
											let v416 = stack[v409 * 4u + 3u];
											let v417 = stack[v409 * 4u + 4u];
											let v418 = stack[v409 * 4u + 5u];
											let v419 = stack[v409 * 4u + 6u];
											let v420 = stack[v409 * 4u + 7u];
											let v421 = stack[v409 * 4u + 8u];
											stack[v413 * 4u + 1u] = v414;
											stack[v413 * 4u + 2u] = v415;
											stack[v413 * 4u + 3u] = v416;
											stack[v413 * 4u + 4u] = v417;
											stack[v413 * 4u + 5u] = v418;
											stack[v413 * 4u + 6u] = v419;
											stack[v413 * 4u + 7u] = v420;
											stack[v413 * 4u + 8u] = v421;
										}
										v411 = 0u;
										v412 = (v408 == 0u);
									}
									if v412 {
										v406 = v411;
										break;
									}
									else {
										v405 = v408;
										continue;
									}
								}
								v404 = v406;
							}
							if (v404 < 5u) {
								let v422 = v404 * 2u;
								stack[v422 * 4u + 1u] = bitcast<u32>(v386);
								stack[v422 * 4u + 2u] = bitcast<u32>(v387);
								stack[v422 * 4u + 3u] = bitcast<u32>(v388);
								stack[v422 * 4u + 4u] = bitcast<u32>(v389);
								stack[v422 * 4u + 5u] = 1065353216u;
								stack[v422 * 4u + 6u] = v394;
								stack[v422 * 4u + 7u] = ((select(0u, 1048576u, v400) | v398) | select(0u, 2097152u, v402));
								stack[v422 * 4u + 8u] = bitcast<u32>(v403);
							}
							let v423 = (min(v383, 4u) + 1u);
							let v424 = (v382 + 1u);
							if (v424 == v265) {
								v381 = v423;
								break;
							}
							else {
								v379 = v424;
								v380 = v423;
								continue;
							}
						}
						v376 = v381;
					}
					let v425 = (v376 > 1u);
					if ((v265 != 0u) & v425) {
						var v426 = 0u;
						loop {
							let v427 = v426;
							let v428 = v427 * 2u;
							let v429 = stack[v428 * 4u + 4u];
							stack[v427 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v429));
							let v430 = stack[v428 * 4u + 1u];
							let v431 = stack[v428 * 4u + 2u];
							let v432 = stack[v428 * 4u + 3u];
							stack[v427 * 4u + 42u] = v430;
							stack[v427 * 4u + 43u] = v431;
							stack[v427 * 4u + 44u] = v432;
							let v433 = (v427 + 1u);
							if (v433 == v376) {
								break;
							}
							else {
								v426 = v433;
								continue;
							}
						}
						let v434 = stack[41u];
						let v435 = bitcast<f32>(v434);
						var v436 = 0u;
						loop {
							let v437 = v436;
							let v438 = stack[v437 * 4u + 41u];
							let v439 = stack[v437 * 4u + 42u];
							let v440 = bitcast<f32>(v439);
							let v441 = stack[v437 * 4u + 43u];
							let v442 = bitcast<f32>(v441);
							let v443 = stack[v437 * 4u + 44u];
							let v444 = bitcast<f32>(v443);
							var v445 = v444;
							var v446 = v442;
							var v447 = v440;
							var v448 = bitcast<f32>(v438);
							var v449 = 0u;
							var v450 = f32();
							var v451 = f32();
							var v452 = f32();
							var v453 = f32();
							loop {
								let v454 = v445;
								let v455 = v446;
								let v456 = v447;
								let v457 = v448;
								let v458 = v449;
								let v459 = stack[v458 * 4u + 42u];
								let v460 = bitcast<f32>(v459);
								let v461 = stack[v458 * 4u + 43u];
								let v462 = bitcast<f32>(v461);
								let v463 = stack[v458 * 4u + 44u];
								let v464 = bitcast<f32>(v463);
								let v465 = min(max((((((v440 * v460) + (v442 * v462)) + (v444 * v464)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v466 = v457;
								var v467 = v456;
								var v468 = v455;
								var v469 = v454;
								if (!((v458 == v437) | (v465 == 0f))) {
									let v470 = stack[v458 * 4u + 41u];
									let v471 = bitcast<f32>(v470);
									let v472 = (max((v435 * (1f - (((v456 * v460) + (v455 * v462)) + (v454 * v464)))), 0f) + 1e-09f);
									let v473 = min(max(((((v457 - v471) * 0.5f) / v472) + 0.5f), 0f), 1f);
									let v474 = (v465 * v473);
									let v475 = (v456 + ((v460 - v456) * v474));
									let v476 = (v455 + ((v462 - v455) * v474));
									let v477 = (v454 + ((v464 - v454) * v474));
									let v478 = inverseSqrt((((v477 * v477) + ((v475 * v475) + (v476 * v476))) + 1e-30f));
									v466 = (v457 + (v474 * ((v471 - v457) - (v472 * (1f - v473)))));
									v467 = (v478 * v475);
									v468 = (v478 * v476);
									v469 = (v478 * v477);
								}
								let v479 = (v458 + 1u);
								if (v479 == v376) {
									v450 = v466;
									v451 = v467;
									v452 = v468;
									v453 = v469;
									break;
								}
								else {
									v445 = v469;
									v446 = v468;
									v447 = v467;
									v448 = v466;
									v449 = v479;
									continue;
								}
							}
							let v480 = v437 * 2u;
							stack[v480 * 4u + 4u] = bitcast<u32>(v450);
							stack[v480 * 4u + 1u] = bitcast<u32>(v451);
							stack[v480 * 4u + 2u] = bitcast<u32>(v452);
							stack[v480 * 4u + 3u] = bitcast<u32>(v453);
							let v481 = (v437 + 1u);
							if (v481 == v376) {
								break;
							}
							else {
								v436 = v481;
								continue;
							}
						}
					}
					if v425 {
						var v482 = 1u;
						loop {
							let v483 = v482;
							let v484 = v483 * 2u;
							let v485 = stack[v484 * 4u + 5u];
							let v486 = stack[v484 * 4u + 1u];
							let v487 = bitcast<f32>(v486);
							let v488 = stack[v484 * 4u + 2u];
							let v489 = bitcast<f32>(v488);
							let v490 = stack[v484 * 4u + 3u];
							let v491 = bitcast<f32>(v490);
							var v492 = bitcast<f32>(v485);
							var v493 = 0u;
							var v494 = f32();
							loop {
								let v495 = v492;
								let v496 = v493;
								let v497 = v496 * 2u;
								let v498 = stack[v497 * 4u + 1u];
								let v499 = stack[v497 * 4u + 2u];
								let v500 = stack[v497 * 4u + 3u];
								let v501 = (v495 * (1f - min(max((((((v487 * bitcast<f32>(v498)) + (v489 * bitcast<f32>(v499))) + (v491 * bitcast<f32>(v500))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v502 = (v496 + 1u);
								if (v502 == v483) {
									v494 = v501;
									break;
								}
								else {
									v492 = v501;
									v493 = v502;
									continue;
								}
							}
							stack[v484 * 4u + 5u] = bitcast<u32>(v494);
							let v503 = (v483 + 1u);
							if (v503 == v376) {
								break;
							}
							else {
								v482 = v503;
								continue;
							}
						}
					}
					var v504 = 0f;
					var v505 = 0f;
					var v506 = 0f;
					if (v376 != 0u) {
						let v507 = ((v32 * 3.3f) * select(0.23746471f, 0.2223727f, (signature_[2u].z == 0u)));
						let v508 = (v197 * (bitcast<f32>(signature_[18u].w) / (v18 * v18)));
						let v509 = signature_[13u].x;
						let v510 = signature_[15u].x;
						var v511 = 0u;
						var v512 = 0f;
						var v513 = 0f;
						var v514 = 0f;
						var v515 = f32();
						var v516 = f32();
						var v517 = f32();
						loop {
							let v518 = v511;
							let v519 = v512;
							let v520 = v513;
							let v521 = v514;
							let v522 = v518 * 2u;
							let v523 = stack[v522 * 4u + 1u];
							let v524 = bitcast<f32>(v523);
							let v525 = stack[v522 * 4u + 2u];
							let v526 = bitcast<f32>(v525);
							let v527 = stack[v522 * 4u + 3u];
							let v528 = bitcast<f32>(v527);
							let v529 = stack[v522 * 4u + 4u];
							let v530 = stack[v522 * 4u + 5u];
							let v531 = stack[v522 * 4u + 6u];
							let v532 = min(max(((1.25f - ((bitcast<f32>(v529) * 0.5f) / v17)) * 1.3333334f), 0f), 1f);
							let v533 = (((v507 + ((((v29 * v524) + (v30 * v526)) + (v31 * v528)) * 0.3f)) * 4f) + (((bitcast<f32>(materials_[v16 + 1u].w) * bitcast<f32>(materials_[v16 + 1u].z)) * 6f) * (1f - v532)));
							let v534 = (((bitcast<f32>(v530) * (-1.3333334f)) * v532) * v533);
							let v535 = (v524 * v534);
							let v536 = (v526 * v534);
							let v537 = (v528 * v534);
							let v538 = (v519 + v535);
							let v539 = (v520 + v536);
							let v540 = (v521 + v537);
							let v541 = (v508 * v535);
							let v542 = (v508 * v536);
							let v543 = (v508 * v537);
							if (v531 != 4294967295u) {
								let v544 = v509 + v531 * 27u;
								let v545 = colliders_[v544 + 24u];
								let v546 = bitcast<f32>(v545.z);
								if (!(v546 == 0f)) {
									if (!(((v543 * v543) + ((v541 * v541) + (v542 * v542))) == 0f)) {
										let v547 = colliders_[v544 + 21u];
										let v548 = colliders_[v544 + 22u];
										let v549 = (v23 - bitcast<f32>(v547.w));
										let v550 = (v24 - bitcast<f32>(v548.x));
										let v551 = (v25 - bitcast<f32>(v548.y));
										let v552 = (1f / v546);
										let v553 = (v552 * ((v542 * v551) - (v543 * v550)));
										let v554 = (v552 * ((v543 * v549) - (v541 * v551)));
										let v555 = (v552 * ((v541 * v550) - (v542 * v549)));
										let v556 = v510 * 2u + v531 * 31u;
										let v557 = wide_from_float(min(max((v541 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v558 = u32(atomicAdd(&impulse_sums_[v556 * 2u], u32(v557.x)));
										let v559 = (u32((v558 > (v557.x ^ 4294967295u))) + vec2u(v557.y >> 0u, 0u).x);
										if (v559 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 1u], u32(v559));
										}
										let v560 = wide_from_float(min(max((v542 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v561 = u32(atomicAdd(&impulse_sums_[v556 * 2u + 2u], u32(v560.x)));
										let v562 = (u32((v561 > (v560.x ^ 4294967295u))) + vec2u(v560.y >> 0u, 0u).x);
										if (v562 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 3u], u32(v562));
										}
										let v563 = wide_from_float(min(max((v543 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v564 = u32(atomicAdd(&impulse_sums_[v556 * 2u + 4u], u32(v563.x)));
										let v565 = (u32((v564 > (v563.x ^ 4294967295u))) + vec2u(v563.y >> 0u, 0u).x);
										if (v565 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 5u], u32(v565));
										}
										let v566 = wide_from_float(min(max((v553 * 16777216f), (-1e+15f)), 1e+15f));
										let v567 = u32(atomicAdd(&impulse_sums_[v556 * 2u + 6u], u32(v566.x)));
										let v568 = (u32((v567 > (v566.x ^ 4294967295u))) + vec2u(v566.y >> 0u, 0u).x);
										if (v568 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 7u], u32(v568));
										}
										let v569 = wide_from_float(min(max((v554 * 16777216f), (-1e+15f)), 1e+15f));
										let v570 = u32(atomicAdd(&impulse_sums_[v556 * 2u + 8u], u32(v569.x)));
										let v571 = (u32((v570 > (v569.x ^ 4294967295u))) + vec2u(v569.y >> 0u, 0u).x);
										if (v571 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 9u], u32(v571));
										}
										let v572 = wide_from_float(min(max((v555 * 16777216f), (-1e+15f)), 1e+15f));
										let v573 = u32(atomicAdd(&impulse_sums_[v556 * 2u + 10u], u32(v572.x)));
										let v574 = (u32((v573 > (v572.x ^ 4294967295u))) + vec2u(v572.y >> 0u, 0u).x);
										if (v574 != 0u) {
											atomicAdd(&impulse_sums_[v556 * 2u + 11u], u32(v574));
										}
									}
								}
							}
							let v575 = (v518 + 1u);
							if (v575 == v376) {
								v515 = v538;
								v516 = v539;
								v517 = v540;
								break;
							}
							else {
								v511 = v575;
								v512 = v538;
								v513 = v539;
								v514 = v540;
								continue;
							}
						}
						v504 = v515;
						v505 = v516;
						v506 = v517;
					}
					v272 = v504;
					v273 = v505;
					v274 = v506;
				}
				let v576 = (bitcast<f32>(signature_[18u].w) / (v18 * v18));
				let v577 = ((v47 + v272) * v576);
				let v578 = ((v48 + v273) * v576);
				let v579 = ((v49 + v274) * v576);
				var v580 = v577;
				var v581 = v578;
				var v582 = v579;
				if v196 {
					var v583 = v579;
					var v584 = v578;
					var v585 = v577;
					if (materials_[v16 + 4u].x == 0u) {
						let v586 = (0.5f / v17);
						let v587 = neighbor_count_[v10];
						let v588 = (v587 & 1073741823u);
						var v589 = 0f;
						var v590 = 0f;
						var v591 = 0f;
						if ((v587 != 4294967295u) & (v588 != 0u)) {
							let v592 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v593 = v34 * 4u + v6;
							var v594 = 0u;
							var v595 = 0u;
							var v596 = 0u;
							var v597 = 0u;
							var v598 = 0u;
							var v599 = 0u;
							var v600 = 0u;
							var v601 = 0f;
							var v602 = 0f;
							var v603 = 0f;
							var v604 = f32();
							var v605 = f32();
							var v606 = f32();
							loop {
								let v607 = v594;
								let v608 = v595;
								let v609 = v596;
								let v610 = v597;
								let v611 = v598;
								let v612 = v599;
								let v613 = v600;
								let v614 = v601;
								let v615 = v602;
								let v616 = v603;
								let v617 = (v613 / 6u);
								var v618 = v612;
								var v619 = v611;
								var v620 = v610;
								var v621 = v609;
								var v622 = v608;
								var v623 = v607;
								if ((v617 * 4294967290u) == (0u - v613)) {
									let v624 = v35 + (v617 * v40);
									let v625 = neighbors_[v624 * 4u];
									let v626 = neighbors_[v624 * 4u + 1u];
									let v627 = neighbors_[v624 * 4u + 2u];
									let v628 = neighbors_[v624 * 4u + 3u];
									var v629 = 0u;
									if v41 {
										let v630 = v593 + ((v617 + v592) * v40);
										let v631 = neighbors_[v630];
										v629 = v631;
									}
									let v632 = (v625 & 2097151u);
									let v633 = (rotate_in(v626, v625, 11u) & 2097151u);
									let v634 = (v626 >> 10u);
									let v635 = (v627 & 2097151u);
									let v636 = (rotate_in(v628, v627, 11u) & 2097151u);
									let v637 = (v628 >> 10u);
									var v638 = v632;
									var v639 = v633;
									var v640 = v634;
									var v641 = v635;
									var v642 = v636;
									var v643 = v637;
									if (v629 != 0u) {
										v638 = (((v629 << 21u) & 31457280u) | v632);
										v639 = (((v629 << 17u) & 31457280u) | v633);
										v640 = (((v629 << 13u) & 31457280u) | v634);
										v641 = (((v629 << 9u) & 31457280u) | v635);
										v642 = (((v629 << 5u) & 31457280u) | v636);
										v643 = (((v629 << 1u) & 31457280u) | v637);
									}
									v618 = v638;
									v619 = v639;
									v620 = v640;
									v621 = v641;
									v622 = v642;
									v623 = v643;
								}
								let v644 = v20 + v618;
								let v645 = point_[v644];
								let v646 = (v586 * (bitcast<f32>(v645.x) - v23));
								let v647 = (v586 * (bitcast<f32>(v645.y) - v24));
								let v648 = (v586 * (bitcast<f32>(v645.z) - v25));
								let v649 = sqrt((((v646 * v646) + (v647 * v647)) + (v648 * v648)));
								var v650 = v616;
								var v651 = v615;
								var v652 = v614;
								if (!(v649 >= 0.6f)) {
									let v653 = v12 + v618;
									let v654 = motion_[v653];
									let v655 = v15 + ((v654.w >> 24u) & 15u) * 6u;
									var v656 = v614;
									var v657 = v615;
									var v658 = v616;
									if (materials_[v655 + 4u].x == 0u) {
										var v659 = f32();
										var v660 = f32();
										var v661 = f32();
										var v662 = true;
										if (!(v649 > 1e-06f)) {
											let v663 = min(v22.w, v645.w);
											let v664 = (((v663 >> 16u) ^ v663) * 2246822507u);
											let v665 = (((v664 >> 13u) ^ v664) * 3266489909u);
											let v666 = ((max(v22.w, v645.w) + 2654435769u) + ((v665 >> 16u) ^ v665));
											let v667 = (((v666 >> 16u) ^ v666) * 2246822507u);
											let v668 = (((v667 >> 13u) ^ v667) * 3266489909u);
											let v669 = ((v668 >> 16u) ^ v668);
											let v670 = ((f32((v669 & 1023u)) + (-511.5f)) * 0.001953125f);
											let v671 = ((f32(((v669 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
											let v672 = ((f32(((v668 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
											let v673 = inverseSqrt(((v672 * v672) + ((v670 * v670) + (v671 * v671))));
											let v674 = select((-v673), v673, (v22.w < v645.w));
											v659 = (v672 * v674);
											v660 = (v671 * v674);
											v661 = (v670 * v674);
											v662 = false;
										}
										var v675 = v661;
										var v676 = v660;
										var v677 = v659;
										if v662 {
											let v678 = (1f / v649);
											v675 = (v646 * v678);
											v676 = (v647 * v678);
											v677 = (v648 * v678);
										}
										let v679 = (0.6f - v649);
										v656 = (v614 - (v679 * v675));
										v657 = (v615 - (v679 * v676));
										v658 = (v616 - (v679 * v677));
									}
									v650 = v658;
									v651 = v657;
									v652 = v656;
								}
								let v680 = (v613 + 1u);
								if (v680 == v588) {
									v604 = v650;
									v605 = v651;
									v606 = v652;
									break;
								}
								else {
									v594 = v6;
									v595 = v623;
									v596 = v622;
									v597 = v621;
									v598 = v620;
									v599 = v619;
									v600 = v680;
									v601 = v652;
									v602 = v651;
									v603 = v650;
									continue;
								}
							}
							v589 = v606;
							v590 = v605;
							v591 = v604;
						}
						let v681 = ((v591 * v591) + ((v590 * v590) + (v589 * v589)));
						var v682 = v589;
						var v683 = v590;
						var v684 = v591;
						if (v681 > 0.36723602f) {
							let v685 = (inverseSqrt(v681) * 0.606f);
							v682 = (v589 * v685);
							v683 = (v590 * v685);
							v684 = (v591 * v685);
						}
						let v686 = (v18 * min((0.1f / (v197 * v197)), 2e+02f));
						v583 = (v579 + (v686 * v684));
						v584 = (v578 + (v686 * v683));
						v585 = (v577 + (v686 * v682));
					}
					v580 = v585;
					v581 = v584;
					v582 = v583;
				}
				let v687 = (v197 / bitcast<f32>(materials_[v16 + 1u].x));
				let v688 = motion_[v13];
				motion_[v13].x = bitcast<u32>((bitcast<f32>(v688.x) + (v580 * v687)));
				motion_[v13].y = bitcast<u32>(((v581 * v687) + bitcast<f32>(v688.y)));
				motion_[v13].z = bitcast<u32>(((v582 * v687) + bitcast<f32>(v688.z)));
			}
		}
	}
}
