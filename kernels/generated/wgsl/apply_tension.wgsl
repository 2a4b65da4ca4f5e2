@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> state_: array<vec4u>;
@group(0) @binding(40) var<storage, read> point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> color_field_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> motion_: array<vec4u>;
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
			let v9 = signature_[22u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			let v14 = bitcast<f32>(signature_[0u].z);
			let v15 = (v14 * 2f);
			let v16 = (1f / (v15 * 2.2f));
			let v17 = signature_[20u].x;
			let v18 = v17 + v6;
			let v19 = point_[v18];
			let v20 = bitcast<f32>(v19.x);
			let v21 = bitcast<f32>(v19.y);
			let v22 = bitcast<f32>(v19.z);
			let v23 = signature_[20u].z;
			let v24 = v23 + v6;
			let v25 = color_field_[v24];
			let v26 = bitcast<f32>(v25.x);
			let v27 = bitcast<f32>(v25.y);
			let v28 = bitcast<f32>(v25.z);
			let v29 = bitcast<f32>(v25.w);
			let v30 = signature_[16u].z;
			let v31 = v30 * 4u + v6;
			let v32 = neighbor_count_[v31];
			let v33 = select(v32, 0u, (v32 == 4294967295u));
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
				let v55 = v34 * 4u + v6;
				var v56 = v39;
				var v57 = v38;
				var v58 = v37;
				var v59 = v36;
				var v60 = 0u;
				var v61 = 1u;
				var v62 = v42;
				var v63 = 0f;
				var v64 = 0f;
				var v65 = 0f;
				var v66 = 0f;
				var v67 = f32();
				var v68 = f32();
				var v69 = f32();
				var v70 = f32();
				var v71 = u32();
				loop {
					let v72 = v56;
					let v73 = v57;
					let v74 = v58;
					let v75 = v59;
					let v76 = v60;
					let v77 = v61;
					let v78 = v62;
					let v79 = v63;
					let v80 = v64;
					let v81 = v65;
					let v82 = v66;
					let v83 = (v75 & 2097151u);
					let v84 = (rotate_in(v74, v75, 11u) & 2097151u);
					let v85 = (v74 >> 10u);
					let v86 = (v73 & 2097151u);
					let v87 = (rotate_in(v72, v73, 11u) & 2097151u);
					let v88 = (v72 >> 10u);
					var v89 = v88;
					var v90 = v87;
					var v91 = v86;
					var v92 = v85;
					var v93 = v84;
					var v94 = v83;
					if (v78 != 0u) {
						v89 = (((v78 << 1u) & 31457280u) | v88);
						v90 = (((v78 << 5u) & 31457280u) | v87);
						v91 = (((v78 << 9u) & 31457280u) | v86);
						v92 = (((v78 << 13u) & 31457280u) | v85);
						v93 = (((v78 << 17u) & 31457280u) | v84);
						v94 = (((v78 << 21u) & 31457280u) | v83);
					}
					let v95 = (v76 + 6u);
					let v96 = (v95 < v33);
					let v97 = (!v96);
					var v98 = v72;
					var v99 = v73;
					var v100 = v74;
					var v101 = v75;
					var v102 = v78;
					if v96 {
						let v103 = v35 + (v77 * v40);
						let v104 = neighbors_[v103 * 4u];
						let v105 = neighbors_[v103 * 4u + 1u];
						let v106 = neighbors_[v103 * 4u + 2u];
						let v107 = neighbors_[v103 * 4u + 3u];
						var v108 = 0u;
						if v41 {
							let v109 = v55 + ((v77 + v51) * v40);
							let v110 = neighbors_[v109];
							v108 = v110;
						}
						v98 = v107;
						v99 = v106;
						v100 = v105;
						v101 = v104;
						v102 = v108;
					}
					let v111 = v17 + v94;
					let v112 = point_[v111];
					let v113 = (v16 * (bitcast<f32>(v112.x) - v20));
					let v114 = (v16 * (bitcast<f32>(v112.y) - v21));
					let v115 = (v16 * (bitcast<f32>(v112.z) - v22));
					let v116 = v23 + v94;
					let v117 = color_field_[v116];
					let v118 = (((v113 * v113) + (v114 * v114)) + (v115 * v115));
					let v119 = max((1f - v118), 0f);
					let v120 = (v53 * (bitcast<f32>(v117.x) - v26));
					let v121 = (v53 * (bitcast<f32>(v117.y) - v27));
					let v122 = (v53 * (bitcast<f32>(v117.z) - v28));
					let v123 = ((v119 * (v54 * (v29 + bitcast<f32>(v117.w)))) + (((v115 * v122) + ((v113 * v120) + (v114 * v121))) * 4f));
					let v124 = v17 + v93;
					let v125 = point_[v124];
					let v126 = (v16 * (bitcast<f32>(v125.x) - v20));
					let v127 = (v16 * (bitcast<f32>(v125.y) - v21));
					let v128 = (v16 * (bitcast<f32>(v125.z) - v22));
					let v129 = v23 + v93;
					let v130 = color_field_[v129];
					let v131 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
					let v132 = max((1f - v131), 0f);
					let v133 = (v53 * (bitcast<f32>(v130.x) - v26));
					let v134 = (v53 * (bitcast<f32>(v130.y) - v27));
					let v135 = (v53 * (bitcast<f32>(v130.z) - v28));
					let v136 = ((v132 * (v54 * (v29 + bitcast<f32>(v130.w)))) + (((v128 * v135) + ((v126 * v133) + (v127 * v134))) * 4f));
					let v137 = v17 + v92;
					let v138 = point_[v137];
					let v139 = (v16 * (bitcast<f32>(v138.x) - v20));
					let v140 = (v16 * (bitcast<f32>(v138.y) - v21));
					let v141 = (v16 * (bitcast<f32>(v138.z) - v22));
					let v142 = v23 + v92;
					let v143 = color_field_[v142];
					let v144 = (((v139 * v139) + (v140 * v140)) + (v141 * v141));
					let v145 = max((1f - v144), 0f);
					let v146 = (v53 * (bitcast<f32>(v143.x) - v26));
					let v147 = (v53 * (bitcast<f32>(v143.y) - v27));
					let v148 = (v53 * (bitcast<f32>(v143.z) - v28));
					let v149 = ((v145 * (v54 * (v29 + bitcast<f32>(v143.w)))) + (((v141 * v148) + ((v139 * v146) + (v140 * v147))) * 4f));
					let v150 = v17 + v91;
					let v151 = point_[v150];
					let v152 = (v16 * (bitcast<f32>(v151.x) - v20));
					let v153 = (v16 * (bitcast<f32>(v151.y) - v21));
					let v154 = (v16 * (bitcast<f32>(v151.z) - v22));
					let v155 = v23 + v91;
					let v156 = color_field_[v155];
					let v157 = (((v152 * v152) + (v153 * v153)) + (v154 * v154));
					let v158 = max((1f - v157), 0f);
					let v159 = (v53 * (bitcast<f32>(v156.x) - v26));
					let v160 = (v53 * (bitcast<f32>(v156.y) - v27));
					let v161 = (v53 * (bitcast<f32>(v156.z) - v28));
					let v162 = ((v158 * (v54 * (v29 + bitcast<f32>(v156.w)))) + (((v154 * v161) + ((v152 * v159) + (v153 * v160))) * 4f));
					let v163 = ((((v79 + (v119 * ((v113 * v123) - (v120 * v119)))) + (v132 * ((v126 * v136) - (v133 * v132)))) + (v145 * ((v139 * v149) - (v146 * v145)))) + (v158 * ((v152 * v162) - (v159 * v158))));
					let v164 = ((((v80 + (v119 * ((v114 * v123) - (v121 * v119)))) + (v132 * ((v127 * v136) - (v134 * v132)))) + (v145 * ((v140 * v149) - (v147 * v145)))) + (v158 * ((v153 * v162) - (v160 * v158))));
					let v165 = ((((v81 + (v119 * ((v115 * v123) - (v122 * v119)))) + (v132 * ((v128 * v136) - (v135 * v132)))) + (v145 * ((v141 * v149) - (v148 * v145)))) + (v158 * ((v154 * v162) - (v161 * v158))));
					let v166 = ((((v82 + max((1f - (v118 * 13.444445f)), 0f)) + max((1f - (v131 * 13.444445f)), 0f)) + max((1f - (v144 * 13.444445f)), 0f)) + max((1f - (v157 * 13.444445f)), 0f));
					let v167 = v17 + v90;
					let v168 = point_[v167];
					let v169 = (v16 * (bitcast<f32>(v168.x) - v20));
					let v170 = (v16 * (bitcast<f32>(v168.y) - v21));
					let v171 = (v16 * (bitcast<f32>(v168.z) - v22));
					let v172 = v23 + v90;
					let v173 = color_field_[v172];
					let v174 = (((v169 * v169) + (v170 * v170)) + (v171 * v171));
					let v175 = max((1f - v174), 0f);
					let v176 = (v53 * (bitcast<f32>(v173.x) - v26));
					let v177 = (v53 * (bitcast<f32>(v173.y) - v27));
					let v178 = (v53 * (bitcast<f32>(v173.z) - v28));
					let v179 = ((v175 * (v54 * (v29 + bitcast<f32>(v173.w)))) + (((v171 * v178) + ((v169 * v176) + (v170 * v177))) * 4f));
					let v180 = v17 + v89;
					let v181 = point_[v180];
					let v182 = (v16 * (bitcast<f32>(v181.x) - v20));
					let v183 = (v16 * (bitcast<f32>(v181.y) - v21));
					let v184 = (v16 * (bitcast<f32>(v181.z) - v22));
					let v185 = v23 + v89;
					let v186 = color_field_[v185];
					let v187 = (((v182 * v182) + (v183 * v183)) + (v184 * v184));
					let v188 = max((1f - v187), 0f);
					let v189 = (v53 * (bitcast<f32>(v186.x) - v26));
					let v190 = (v53 * (bitcast<f32>(v186.y) - v27));
					let v191 = (v53 * (bitcast<f32>(v186.z) - v28));
					let v192 = ((v188 * (v54 * (v29 + bitcast<f32>(v186.w)))) + (((v184 * v191) + ((v182 * v189) + (v183 * v190))) * 4f));
					let v193 = ((v163 + (v175 * ((v169 * v179) - (v176 * v175)))) + (v188 * ((v182 * v192) - (v189 * v188))));
					let v194 = ((v164 + (v175 * ((v170 * v179) - (v177 * v175)))) + (v188 * ((v183 * v192) - (v190 * v188))));
					let v195 = ((v165 + (v175 * ((v171 * v179) - (v178 * v175)))) + (v188 * ((v184 * v192) - (v191 * v188))));
					let v196 = ((v166 + max((1f - (v174 * 13.444445f)), 0f)) + max((1f - (v187 * 13.444445f)), 0f));
					if v97 {
						v67 = v193;
						v68 = v194;
						v69 = v195;
						v70 = v196;
						v71 = v95;
						break;
					}
					else {
						v56 = v98;
						v57 = v99;
						v58 = v100;
						v59 = v101;
						v60 = v95;
						v61 = (v77 + 1u);
						v62 = v102;
						v63 = v193;
						v64 = v194;
						v65 = v195;
						v66 = v196;
						continue;
					}
				}
				v46 = v71;
				v47 = (v67 * 0.45454544f);
				v48 = (v68 * 0.45454544f);
				v49 = (v69 * 0.45454544f);
				v50 = v70;
			}
			let v197 = ((v50 + (1f - f32(i32((v46 - v33))))) > 1f);
			let v198 = bitcast<f32>(signature_[19u].x);
			let v199 = (v14 * 3.2f);
			var v200 = 0u;
			if (signature_[8u].z != 0u) {
				let v201 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v202 = bitcast<f32>(signature_[6u].z);
				let v203 = bitcast<f32>(signature_[6u].w);
				let v204 = bitcast<f32>(signature_[7u].x);
				let v205 = (((v202 * v202) + (v203 * v203)) + (v204 * v204));
				var v206 = f32();
				var v207 = f32();
				var v208 = f32();
				var v209 = f32();
				var v210 = f32();
				var v211 = f32();
				var v212 = f32();
				var v213 = f32();
				var v214 = f32();
				var v215 = true;
				if (!((abs(v201) * v205) < 1e-20f)) {
					let v216 = sqrt(v205);
					let v217 = (v216 * (-v201));
					let v218 = (1f / v216);
					let v219 = (v202 * v218);
					let v220 = (v203 * v218);
					let v221 = (v204 * v218);
					let v222 = (abs(v217) < 0.03f);
					var v223 = f32();
					var v224 = true;
					if (!v222) {
						v223 = sin(v217);
						v224 = false;
					}
					var v225 = v223;
					if v224 {
						v225 = (v217 * (1f - ((v217 * v217) / 6f)));
					}
					let v226 = select((1f - cos(v217)), (v217 * (v225 * 0.5f)), v222);
					let v227 = bitcast<f32>(signature_[2u].w);
					let v228 = bitcast<f32>(signature_[3u].x);
					let v229 = bitcast<f32>(signature_[3u].y);
					let v230 = ((v220 * v229) - (v221 * v228));
					let v231 = ((v221 * v227) - (v219 * v229));
					let v232 = ((v219 * v228) - (v220 * v227));
					let v233 = bitcast<f32>(signature_[3u].z);
					let v234 = bitcast<f32>(signature_[3u].w);
					let v235 = bitcast<f32>(signature_[4u].x);
					let v236 = ((v220 * v235) - (v221 * v234));
					let v237 = ((v221 * v233) - (v219 * v235));
					let v238 = ((v219 * v234) - (v220 * v233));
					let v239 = bitcast<f32>(signature_[4u].y);
					let v240 = bitcast<f32>(signature_[4u].z);
					let v241 = bitcast<f32>(signature_[4u].w);
					let v242 = ((v220 * v241) - (v221 * v240));
					let v243 = ((v221 * v239) - (v219 * v241));
					let v244 = ((v219 * v240) - (v220 * v239));
					v206 = ((v241 + (v225 * v244)) + (v226 * ((v219 * v243) - (v220 * v242))));
					v207 = ((v240 + (v225 * v243)) + (v226 * ((v221 * v242) - (v219 * v244))));
					v208 = ((v239 + (v225 * v242)) + (v226 * ((v220 * v244) - (v221 * v243))));
					v209 = ((v235 + (v225 * v238)) + (v226 * ((v219 * v237) - (v220 * v236))));
					v210 = ((v234 + (v225 * v237)) + (v226 * ((v221 * v236) - (v219 * v238))));
					v211 = ((v233 + (v225 * v236)) + (v226 * ((v220 * v238) - (v221 * v237))));
					v212 = ((v227 + (v225 * v230)) + (v226 * ((v220 * v232) - (v221 * v231))));
					v213 = ((v228 + (v225 * v231)) + (v226 * ((v221 * v230) - (v219 * v232))));
					v214 = ((v229 + (v225 * v232)) + (v226 * ((v219 * v231) - (v220 * v230))));
					v215 = false;
				}
				var v245 = v214;
				var v246 = v213;
				var v247 = v212;
				var v248 = v211;
				var v249 = v210;
				var v250 = v209;
				var v251 = v208;
				var v252 = v207;
				var v253 = v206;
				if v215 {
					v245 = bitcast<f32>(signature_[3u].y);
					v246 = bitcast<f32>(signature_[3u].x);
					v247 = bitcast<f32>(signature_[2u].w);
					v248 = bitcast<f32>(signature_[3u].z);
					v249 = bitcast<f32>(signature_[3u].w);
					v250 = bitcast<f32>(signature_[4u].x);
					v251 = bitcast<f32>(signature_[4u].y);
					v252 = bitcast<f32>(signature_[4u].z);
					v253 = bitcast<f32>(signature_[4u].w);
				}
				let v254 = (v20 - (bitcast<f32>(signature_[5u].x) - (v201 * bitcast<f32>(signature_[5u].w))));
				let v255 = (v21 - (bitcast<f32>(signature_[5u].y) - (v201 * bitcast<f32>(signature_[6u].x))));
				let v256 = (v22 - (bitcast<f32>(signature_[5u].z) - (v201 * bitcast<f32>(signature_[6u].y))));
				let v257 = (((v247 * v254) + (v246 * v255)) + (v245 * v256));
				let v258 = (((v248 * v254) + (v249 * v255)) + (v250 * v256));
				let v259 = (((v251 * v254) + (v252 * v255)) + (v253 * v256));
				let v260 = (bitcast<f32>(signature_[7u].y) - v199);
				let v261 = (bitcast<f32>(signature_[7u].z) - v199);
				let v262 = (bitcast<f32>(signature_[7u].w) - v199);
				var v263 = 0u;
				if (max(max((abs(v257) - v260), (abs(v258) - v261)), (abs(v259) - v262)) > 0f) {
					let v264 = ((((select(0u, 2u, (v258 > v261)) | u32((v258 < (-v261)))) << 2u) | (select(0u, 2u, (v257 > v260)) | u32((v257 < (-v260))))) | ((select(0u, 2u, (v259 > v262)) | u32((v259 < (-v262)))) << 4u));
					v263 = v264;
				}
				v200 = v263;
			}
			let v265 = signature_[21u].x;
			var v266 = 0u;
			var v267 = 0u;
			var v268 = 0u;
			if (signature_[21u].y != 0u) {
				let v269 = v265 * 2u + v6;
				let v270 = signature_[21u].z;
				let v271 = v270 + v6 * 2u;
				let v272 = nearby_[v269];
				v266 = v272.x;
				v267 = v40;
				v268 = v271;
			}
			var v273 = 0f;
			var v274 = 0f;
			var v275 = 0f;
			if ((v266 | v200) != 0u) {
				var v276 = 0u;
				if (v200 != 0u) {
					let v277 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v278 = bitcast<f32>(signature_[6u].z);
					let v279 = bitcast<f32>(signature_[6u].w);
					let v280 = bitcast<f32>(signature_[7u].x);
					let v281 = (((v278 * v278) + (v279 * v279)) + (v280 * v280));
					var v282 = f32();
					var v283 = f32();
					var v284 = f32();
					var v285 = f32();
					var v286 = f32();
					var v287 = f32();
					var v288 = f32();
					var v289 = f32();
					var v290 = f32();
					var v291 = true;
					if (!((abs(v277) * v281) < 1e-20f)) {
						let v292 = sqrt(v281);
						let v293 = (v292 * (-v277));
						let v294 = (1f / v292);
						let v295 = (v278 * v294);
						let v296 = (v279 * v294);
						let v297 = (v280 * v294);
						let v298 = (abs(v293) < 0.03f);
						var v299 = f32();
						var v300 = true;
						if (!v298) {
							v299 = sin(v293);
							v300 = false;
						}
						var v301 = v299;
						if v300 {
							v301 = (v293 * (1f - ((v293 * v293) / 6f)));
						}
						let v302 = select((1f - cos(v293)), (v293 * (v301 * 0.5f)), v298);
						let v303 = bitcast<f32>(signature_[2u].w);
						let v304 = bitcast<f32>(signature_[3u].x);
						let v305 = bitcast<f32>(signature_[3u].y);
						let v306 = ((v296 * v305) - (v297 * v304));
						let v307 = ((v297 * v303) - (v295 * v305));
						let v308 = ((v295 * v304) - (v296 * v303));
						let v309 = bitcast<f32>(signature_[3u].z);
						let v310 = bitcast<f32>(signature_[3u].w);
						let v311 = bitcast<f32>(signature_[4u].x);
						let v312 = ((v296 * v311) - (v297 * v310));
						let v313 = ((v297 * v309) - (v295 * v311));
						let v314 = ((v295 * v310) - (v296 * v309));
						let v315 = bitcast<f32>(signature_[4u].y);
						let v316 = bitcast<f32>(signature_[4u].z);
						let v317 = bitcast<f32>(signature_[4u].w);
						let v318 = ((v296 * v317) - (v297 * v316));
						let v319 = ((v297 * v315) - (v295 * v317));
						let v320 = ((v295 * v316) - (v296 * v315));
						v282 = ((v317 + (v301 * v320)) + (v302 * ((v295 * v319) - (v296 * v318))));
						v283 = ((v316 + (v301 * v319)) + (v302 * ((v297 * v318) - (v295 * v320))));
						v284 = ((v315 + (v301 * v318)) + (v302 * ((v296 * v320) - (v297 * v319))));
						v285 = ((v311 + (v301 * v314)) + (v302 * ((v295 * v313) - (v296 * v312))));
						v286 = ((v310 + (v301 * v313)) + (v302 * ((v297 * v312) - (v295 * v314))));
						v287 = ((v309 + (v301 * v312)) + (v302 * ((v296 * v314) - (v297 * v313))));
						v288 = ((v303 + (v301 * v306)) + (v302 * ((v296 * v308) - (v297 * v307))));
						v289 = ((v304 + (v301 * v307)) + (v302 * ((v297 * v306) - (v295 * v308))));
						v290 = ((v305 + (v301 * v308)) + (v302 * ((v295 * v307) - (v296 * v306))));
						v291 = false;
					}
					var v321 = v290;
					var v322 = v289;
					var v323 = v288;
					var v324 = v287;
					var v325 = v286;
					var v326 = v285;
					var v327 = v284;
					var v328 = v283;
					var v329 = v282;
					if v291 {
						v321 = bitcast<f32>(signature_[3u].y);
						v322 = bitcast<f32>(signature_[3u].x);
						v323 = bitcast<f32>(signature_[2u].w);
						v324 = bitcast<f32>(signature_[3u].z);
						v325 = bitcast<f32>(signature_[3u].w);
						v326 = bitcast<f32>(signature_[4u].x);
						v327 = bitcast<f32>(signature_[4u].y);
						v328 = bitcast<f32>(signature_[4u].z);
						v329 = bitcast<f32>(signature_[4u].w);
					}
					let v330 = (v20 - (bitcast<f32>(signature_[5u].x) - (v277 * bitcast<f32>(signature_[5u].w))));
					let v331 = (v21 - (bitcast<f32>(signature_[5u].y) - (v277 * bitcast<f32>(signature_[6u].x))));
					let v332 = (v22 - (bitcast<f32>(signature_[5u].z) - (v277 * bitcast<f32>(signature_[6u].y))));
					let v333 = (((v323 * v330) + (v322 * v331)) + (v321 * v332));
					let v334 = (((v324 * v330) + (v325 * v331)) + (v326 * v332));
					let v335 = (((v327 * v330) + (v328 * v331)) + (v329 * v332));
					let v336 = bitcast<f32>(signature_[7u].y);
					let v337 = bitcast<f32>(signature_[7u].z);
					let v338 = bitcast<f32>(signature_[7u].w);
					var v339 = v200;
					var v340 = 0u;
					var v341 = u32();
					loop {
						let v342 = v339;
						let v343 = v340;
						let v344 = countTrailingZeros(v342);
						let v345 = select(0f, 1f, (v344 < 2u));
						let v346 = select(0f, 1f, ((v344 & 30u) == 2u));
						let v347 = select(0f, 1f, (v344 > 3u));
						let v348 = ((v344 & 1u) == 0u);
						let v349 = select((-v347), v347, v348);
						let v350 = select((-v346), v346, v348);
						let v351 = select((-v345), v345, v348);
						let v352 = (((v338 * v347) + ((v336 * v345) + (v337 * v346))) + ((v335 * v349) + ((v333 * v351) + (v334 * v350))));
						let v353 = ((v327 * v349) + ((v323 * v351) + (v324 * v350)));
						let v354 = ((v328 * v349) + ((v322 * v351) + (v325 * v350)));
						let v355 = ((v329 * v349) + ((v321 * v351) + (v326 * v350)));
						var v356 = 0u;
						if (v343 != 0u) {
							var v357 = v343;
							var v358 = u32();
							loop {
								let v359 = v357;
								let v360 = (v359 + 4294967295u);
								let v361 = v360 * 2u;
								let v362 = stack[v361 * 4u + 4u];
								var v363 = v359;
								var v364 = true;
								if (bitcast<f32>(v362) > v352) {
									if (v359 < 5u) {
										let v365 = v359 * 2u;
										let v366 = stack[v361 * 4u + 1u];
										let v367 = stack[v361 * 4u + 2u];
										let v368 = stack[v361 * 4u + 3u];
										let v369 = stack[v361 * 4u + 4u];
										let v370 = stack[v361 * 4u + 5u];
										let v371 = stack[v361 * 4u + 6u];
										let v372 = stack[v361 * 4u + 7u];
										let v373 = stack[v361 * 4u + 8u];
										stack[v365 * 4u + 1u] = v366;
										stack[v365 * 4u + 2u] = v367;
										stack[v365 * 4u + 3u] = v368;
										stack[v365 * 4u + 4u] = v369;
										stack[v365 * 4u + 5u] = v370;
										stack[v365 * 4u + 6u] = v371;
										stack[v365 * 4u + 7u] = v372;
										stack[v365 * 4u + 8u] = v373;
									}
									v363 = 0u;
									v364 = (v360 == 0u);
								}
								if v364 {
									v358 = v363;
									break;
								}
								else {
									v357 = v360;
									continue;
								}
							}
							v356 = v358;
						}
						if (v356 < 5u) {
							let v374 = v356 * 2u;
							stack[v374 * 4u + 1u] = bitcast<u32>(v353);
							stack[v374 * 4u + 2u] = bitcast<u32>(v354);
							stack[v374 * 4u + 3u] = bitcast<u32>(v355);
							stack[v374 * 4u + 4u] = bitcast<u32>(v352);
							stack[v374 * 4u + 5u] = 1065353216u;
							stack[v374 * 4u + 6u] = 4294967295u;
							stack[v374 * 4u + 7u] = 0u;
							stack[v374 * 4u + 8u] = 2137108966u;
						}
						let v375 = (min(v343, 4u) + 1u);
						let v376 = ((v342 + 4294967295u) & v342);
						if (v376 == 0u) {
							v341 = v375;
							break;
						}
						else {
							v339 = v376;
							v340 = v375;
							continue;
						}
					}
					v276 = v341;
				}
				var v377 = v276;
				if (v266 != 0u) {
					let v378 = (v266 != 1u);
					let v379 = signature_[13u].x;
					var v380 = 0u;
					var v381 = v276;
					var v382 = u32();
					loop {
						let v383 = v380;
						let v384 = v381;
						let v385 = v268 + (v383 * v267) * 2u;
						let v386 = contacts_[v385];
						let v387 = bitcast<f32>(v386.x);
						let v388 = bitcast<f32>(v386.y);
						let v389 = bitcast<f32>(v386.z);
						let v390 = bitcast<f32>(v386.w);
						let v391 = contacts_[v385 + 1u];
						let v392 = bitcast<f32>(v391.x);
						let v393 = bitcast<f32>(v391.y);
						let v394 = bitcast<f32>(v391.z);
						let v395 = (v391.w & 4095u);
						var v396 = 0f;
						if v378 {
							let v397 = v379 + v395 * 27u;
							let v398 = colliders_[v397 + 26u];
							v396 = ((bitcast<f32>(v398.y) + bitcast<f32>(v398.z)) + bitcast<f32>(v398.w));
						}
						let v399 = (v391.w >> 12u);
						let v400 = (((v392 * v392) + (v393 * v393)) + (v394 * v394));
						let v401 = (v400 > 0f);
						let v402 = (((v387 * v392) + (v388 * v393)) + (v389 * v394));
						let v403 = ((v402 < 0f) & ((v402 * v402) > (v400 * 0.85f)));
						let v404 = select(3e+38f, v396, (v396 > 0f));
						var v405 = 0u;
						if (v384 != 0u) {
							var v406 = v384;
							var v407 = u32();
							loop {
								let v408 = v406;
								let v409 = (v408 + 4294967295u);
								let v410 = v409 * 2u;
								let v411 = stack[v410 * 4u + 4u];
								var v412 = v408;
								var v413 = true;
								if (bitcast<f32>(v411) > v390) {
									if (v408 < 5u) {
										let v414 = v408 * 2u;
										let v415 = stack[v410 * 4u + 1u];
										let v416 = stack[v410 * 4u + 2u];
										let v417 = stack[v410 * 4u + 3u];
										let v418 = stack[v410 * 4u + 4u];
										let v419 = stack[v410 * 4u + 5u];
										let v420 = stack[v410 * 4u + 6u];
										let v421 = stack[v410 * 4u + 7u];
										let v422 = stack[v410 * 4u + 8u];
										stack[v414 * 4u + 1u] = v415;
										stack[v414 * 4u + 2u] = v416;
										stack[v414 * 4u + 3u] = v417;
										stack[v414 * 4u + 4u] = v418;
										stack[v414 * 4u + 5u] = v419;
										stack[v414 * 4u + 6u] = v420;
										stack[v414 * 4u + 7u] = v421;
										stack[v414 * 4u + 8u] = v422;
									}
									v412 = 0u;
									v413 = (v409 == 0u);
								}
								if v413 {
									v407 = v412;
									break;
								}
								else {
									v406 = v409;
									continue;
								}
							}
							v405 = v407;
						}
						if (v405 < 5u) {
							let v423 = v405 * 2u;
							stack[v423 * 4u + 1u] = bitcast<u32>(v387);
							stack[v423 * 4u + 2u] = bitcast<u32>(v388);
							stack[v423 * 4u + 3u] = bitcast<u32>(v389);
							stack[v423 * 4u + 4u] = bitcast<u32>(v390);
							stack[v423 * 4u + 5u] = 1065353216u;
							stack[v423 * 4u + 6u] = v395;
							stack[v423 * 4u + 7u] = ((select(0u, 1048576u, v401) | v399) | select(0u, 2097152u, v403));
							stack[v423 * 4u + 8u] = bitcast<u32>(v404);
						}
						let v424 = (min(v384, 4u) + 1u);
						let v425 = (v383 + 1u);
						if (v425 == v266) {
							v382 = v424;
							break;
						}
						else {
							v380 = v425;
							v381 = v424;
							continue;
						}
					}
					v377 = v382;
				}
				let v426 = (v377 > 1u);
				if ((v266 != 0u) & v426) {
					var v427 = 0u;
					loop {
						let v428 = v427;
						let v429 = v428 * 2u;
						let v430 = stack[v429 * 4u + 4u];
						stack[v428 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v430));
						let v431 = stack[v429 * 4u + 1u];
						let v432 = stack[v429 * 4u + 2u];
						let v433 = stack[v429 * 4u + 3u];
						stack[v428 * 4u + 42u] = v431;
						stack[v428 * 4u + 43u] = v432;
						stack[v428 * 4u + 44u] = v433;
						let v434 = (v428 + 1u);
						if (v434 == v377) {
							break;
						}
						else {
							v427 = v434;
							continue;
						}
					}
					let v435 = stack[41u];
					let v436 = bitcast<f32>(v435);
					var v437 = 0u;
					loop {
						let v438 = v437;
						let v439 = stack[v438 * 4u + 41u];
						let v440 = stack[v438 * 4u + 42u];
						let v441 = bitcast<f32>(v440);
						let v442 = stack[v438 * 4u + 43u];
						let v443 = bitcast<f32>(v442);
						let v444 = stack[v438 * 4u + 44u];
						let v445 = bitcast<f32>(v444);
						var v446 = v445;
						var v447 = v443;
						var v448 = v441;
						var v449 = bitcast<f32>(v439);
						var v450 = 0u;
						var v451 = f32();
						var v452 = f32();
						var v453 = f32();
						var v454 = f32();
						loop {
							let v455 = v446;
							let v456 = v447;
							let v457 = v448;
							let v458 = v449;
							let v459 = v450;
							let v460 = stack[v459 * 4u + 42u];
							let v461 = bitcast<f32>(v460);
							let v462 = stack[v459 * 4u + 43u];
							let v463 = bitcast<f32>(v462);
							let v464 = stack[v459 * 4u + 44u];
							let v465 = bitcast<f32>(v464);
							let v466 = min(max((((((v441 * v461) + (v443 * v463)) + (v445 * v465)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v467 = v458;
							var v468 = v457;
							var v469 = v456;
							var v470 = v455;
							if (!((v459 == v438) | (v466 == 0f))) {
								let v471 = stack[v459 * 4u + 41u];
								let v472 = bitcast<f32>(v471);
								let v473 = (max((v436 * (1f - (((v457 * v461) + (v456 * v463)) + (v455 * v465)))), 0f) + 1e-09f);
								let v474 = min(max(((((v458 - v472) * 0.5f) / v473) + 0.5f), 0f), 1f);
								let v475 = (v466 * v474);
								let v476 = (v457 + ((v461 - v457) * v475));
								let v477 = (v456 + ((v463 - v456) * v475));
								let v478 = (v455 + ((v465 - v455) * v475));
								let v479 = inverseSqrt((((v478 * v478) + ((v476 * v476) + (v477 * v477))) + 1e-30f));
								v467 = (v458 + (v475 * ((v472 - v458) - (v473 * (1f - v474)))));
								v468 = (v479 * v476);
								v469 = (v479 * v477);
								v470 = (v479 * v478);
							}
							let v480 = (v459 + 1u);
							if (v480 == v377) {
								v451 = v467;
								v452 = v468;
								v453 = v469;
								v454 = v470;
								break;
							}
							else {
								v446 = v470;
								v447 = v469;
								v448 = v468;
								v449 = v467;
								v450 = v480;
								continue;
							}
						}
						let v481 = v438 * 2u;
						stack[v481 * 4u + 4u] = bitcast<u32>(v451);
						stack[v481 * 4u + 1u] = bitcast<u32>(v452);
						stack[v481 * 4u + 2u] = bitcast<u32>(v453);
						stack[v481 * 4u + 3u] = bitcast<u32>(v454);
						let v482 = (v438 + 1u);
						if (v482 == v377) {
							break;
						}
						else {
							v437 = v482;
							continue;
						}
					}
				}
				if v426 {
					var v483 = 1u;
					loop {
						let v484 = v483;
						let v485 = v484 * 2u;
						let v486 = stack[v485 * 4u + 5u];
						let v487 = stack[v485 * 4u + 1u];
						let v488 = bitcast<f32>(v487);
						let v489 = stack[v485 * 4u + 2u];
						let v490 = bitcast<f32>(v489);
						let v491 = stack[v485 * 4u + 3u];
						let v492 = bitcast<f32>(v491);
						var v493 = bitcast<f32>(v486);
						var v494 = 0u;
						var v495 = f32();
						loop {
							let v496 = v493;
							let v497 = v494;
							let v498 = v497 * 2u;
							let v499 = stack[v498 * 4u + 1u];
							let v500 = stack[v498 * 4u + 2u];
							let v501 = stack[v498 * 4u + 3u];
							let v502 = (v496 * (1f - min(max((((((v488 * bitcast<f32>(v499)) + (v490 * bitcast<f32>(v500))) + (v492 * bitcast<f32>(v501))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v503 = (v497 + 1u);
							if (v503 == v484) {
								v495 = v502;
								break;
							}
							else {
								v493 = v502;
								v494 = v503;
								continue;
							}
						}
						stack[v485 * 4u + 5u] = bitcast<u32>(v495);
						let v504 = (v484 + 1u);
						if (v504 == v377) {
							break;
						}
						else {
							v483 = v504;
							continue;
						}
					}
				}
				var v505 = 0f;
				var v506 = 0f;
				var v507 = 0f;
				if (v377 != 0u) {
					let v508 = ((v29 * 3.3f) * select(0.23746471f, 0.2223727f, (signature_[2u].z == 0u)));
					let v509 = (v198 * (bitcast<f32>(signature_[18u].w) / (v15 * v15)));
					let v510 = signature_[13u].x;
					let v511 = signature_[15u].x;
					var v512 = 0u;
					var v513 = 0f;
					var v514 = 0f;
					var v515 = 0f;
					var v516 = f32();
					var v517 = f32();
					var v518 = f32();
					loop {
						let v519 = v512;
						let v520 = v513;
						let v521 = v514;
						let v522 = v515;
						let v523 = v519 * 2u;
						let v524 = stack[v523 * 4u + 1u];
						let v525 = bitcast<f32>(v524);
						let v526 = stack[v523 * 4u + 2u];
						let v527 = bitcast<f32>(v526);
						let v528 = stack[v523 * 4u + 3u];
						let v529 = bitcast<f32>(v528);
						let v530 = stack[v523 * 4u + 4u];
						let v531 = stack[v523 * 4u + 5u];
						let v532 = stack[v523 * 4u + 6u];
						let v533 = min(max(((1.25f - ((bitcast<f32>(v530) * 0.5f) / v14)) * 1.3333334f), 0f), 1f);
						let v534 = (((v508 + ((((v26 * v525) + (v27 * v527)) + (v28 * v529)) * 0.3f)) * 4f) + (((bitcast<f32>(materials_[v13 + 1u].w) * bitcast<f32>(materials_[v13 + 1u].z)) * 6f) * (1f - v533)));
						let v535 = (((bitcast<f32>(v531) * (-1.3333334f)) * v533) * v534);
						let v536 = (v525 * v535);
						let v537 = (v527 * v535);
						let v538 = (v529 * v535);
						let v539 = (v520 + v536);
						let v540 = (v521 + v537);
						let v541 = (v522 + v538);
						let v542 = (v509 * v536);
						let v543 = (v509 * v537);
						let v544 = (v509 * v538);
						if (v532 != 4294967295u) {
							let v545 = v510 + v532 * 27u;
							let v546 = colliders_[v545 + 24u];
							let v547 = bitcast<f32>(v546.z);
							if (!(v547 == 0f)) {
								if (!(((v544 * v544) + ((v542 * v542) + (v543 * v543))) == 0f)) {
									let v548 = colliders_[v545 + 21u];
									let v549 = colliders_[v545 + 22u];
									let v550 = (v20 - bitcast<f32>(v548.w));
									let v551 = (v21 - bitcast<f32>(v549.x));
									let v552 = (v22 - bitcast<f32>(v549.y));
									let v553 = (1f / v547);
									let v554 = (v553 * ((v543 * v552) - (v544 * v551)));
									let v555 = (v553 * ((v544 * v550) - (v542 * v552)));
									let v556 = (v553 * ((v542 * v551) - (v543 * v550)));
									let v557 = v511 * 2u + v532 * 31u;
									let v558 = wide_from_float(min(max((v542 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v559 = u32(atomicAdd(&impulse_sums_[v557 * 2u], u32(v558.x)));
									let v560 = (u32((v559 > (v558.x ^ 4294967295u))) + vec2u(v558.y >> 0u, 0u).x);
									if (v560 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 1u], u32(v560));
									}
									let v561 = wide_from_float(min(max((v543 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v562 = u32(atomicAdd(&impulse_sums_[v557 * 2u + 2u], u32(v561.x)));
									let v563 = (u32((v562 > (v561.x ^ 4294967295u))) + vec2u(v561.y >> 0u, 0u).x);
									if (v563 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 3u], u32(v563));
									}
									let v564 = wide_from_float(min(max((v544 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v565 = u32(atomicAdd(&impulse_sums_[v557 * 2u + 4u], u32(v564.x)));
									let v566 = (u32((v565 > (v564.x ^ 4294967295u))) + vec2u(v564.y >> 0u, 0u).x);
									if (v566 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 5u], u32(v566));
									}
									let v567 = wide_from_float(min(max((v554 * 16777216f), (-1e+15f)), 1e+15f));
									let v568 = u32(atomicAdd(&impulse_sums_[v557 * 2u + 6u], u32(v567.x)));
									let v569 = (u32((v568 > (v567.x ^ 4294967295u))) + vec2u(v567.y >> 0u, 0u).x);
									if (v569 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 7u], u32(v569));
									}
									let v570 = wide_from_float(min(max((v555 * 16777216f), (-1e+15f)), 1e+15f));
									let v571 = u32(atomicAdd(&impulse_sums_[v557 * 2u + 8u], u32(v570.x)));
									let v572 = (u32((v571 > (v570.x ^ 4294967295u))) + vec2u(v570.y >> 0u, 0u).x);
									if (v572 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 9u], u32(v572));
									}
									let v573 = wide_from_float(min(max((v556 * 16777216f), (-1e+15f)), 1e+15f));
									let v574 = u32(atomicAdd(&impulse_sums_[v557 * 2u + 10u], u32(v573.x)));
									let v575 = (u32((v574 > (v573.x ^ 4294967295u))) + vec2u(v573.y >> 0u, 0u).x);
									if (v575 != 0u) {
										atomicAdd(&impulse_sums_[v557 * 2u + 11u], u32(v575));
									}
								}
							}
						}
						let v576 = (v519 + 1u);
						if (v576 == v377) {
							v516 = v539;
							v517 = v540;
							v518 = v541;
							break;
						}
						else {
							v512 = v576;
							v513 = v539;
							v514 = v540;
							v515 = v541;
							continue;
						}
					}
					v505 = v516;
					v506 = v517;
					v507 = v518;
				}
				v273 = v505;
				v274 = v506;
				v275 = v507;
			}
			let v577 = (bitcast<f32>(signature_[18u].w) / (v15 * v15));
			let v578 = ((v47 + v273) * v577);
			let v579 = ((v48 + v274) * v577);
			let v580 = ((v49 + v275) * v577);
			var v581 = v578;
			var v582 = v579;
			var v583 = v580;
			if v197 {
				var v584 = v580;
				var v585 = v579;
				var v586 = v578;
				if (materials_[v13 + 4u].x == 0u) {
					let v587 = (0.5f / v14);
					let v588 = neighbor_count_[v31];
					var v589 = 0f;
					var v590 = 0f;
					var v591 = 0f;
					if ((v588 + 4294967295u) < 4294967294u) {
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
							let v644 = v17 + v618;
							let v645 = point_[v644];
							let v646 = (v587 * (bitcast<f32>(v645.x) - v20));
							let v647 = (v587 * (bitcast<f32>(v645.y) - v21));
							let v648 = (v587 * (bitcast<f32>(v645.z) - v22));
							let v649 = sqrt((((v646 * v646) + (v647 * v647)) + (v648 * v648)));
							var v650 = v616;
							var v651 = v615;
							var v652 = v614;
							if (!(v649 >= 0.6f)) {
								let v653 = v9 + v618;
								let v654 = motion_[v653];
								let v655 = v12 + ((v654.w >> 24u) & 15u) * 6u;
								var v656 = v614;
								var v657 = v615;
								var v658 = v616;
								if (materials_[v655 + 4u].x == 0u) {
									var v659 = f32();
									var v660 = f32();
									var v661 = f32();
									var v662 = true;
									if (!(v649 > 1e-06f)) {
										let v663 = min(v19.w, v645.w);
										let v664 = (((v663 >> 16u) ^ v663) * 2246822507u);
										let v665 = (((v664 >> 13u) ^ v664) * 3266489909u);
										let v666 = ((max(v19.w, v645.w) + 2654435769u) + ((v665 >> 16u) ^ v665));
										let v667 = (((v666 >> 16u) ^ v666) * 2246822507u);
										let v668 = (((v667 >> 13u) ^ v667) * 3266489909u);
										let v669 = ((v668 >> 16u) ^ v668);
										let v670 = ((f32((v669 & 1023u)) + (-511.5f)) * 0.001953125f);
										let v671 = ((f32(((v669 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v672 = ((f32(((v668 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v673 = inverseSqrt(((v672 * v672) + ((v670 * v670) + (v671 * v671))));
										let v674 = select((-v673), v673, (v19.w < v645.w));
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
					let v686 = (v15 * min((0.1f / (v198 * v198)), 2e+02f));
					v584 = (v580 + (v686 * v684));
					v585 = (v579 + (v686 * v683));
					v586 = (v578 + (v686 * v682));
				}
				v581 = v586;
				v582 = v585;
				v583 = v584;
			}
			let v687 = (v198 / bitcast<f32>(materials_[v13 + 1u].x));
			let v688 = motion_[v10];
			motion_[v10].x = bitcast<u32>((bitcast<f32>(v688.x) + (v581 * v687)));
			motion_[v10].y = bitcast<u32>(((v582 * v687) + bitcast<f32>(v688.y)));
			motion_[v10].z = bitcast<u32>(((v583 * v687) + bitcast<f32>(v688.z)));
		}
	}
}
